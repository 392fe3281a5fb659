site_name: mootcourt
site_description: Courtroom experiments on how LLM agents persuade
site_dir: build/site
use_directory_urls: false  # so that the site also opens from a folder
strict: true
exclude_docs: tools/
hooks: [docs/tools/hooks.py]

theme:
  name: readthedocs
  highlightjs: false  # it would load from another host, so Pygments colours the code
  navigation_depth: 2
extra_css: [code.css, site.css]
markdown_extensions:
  - codehilite: {guess_lang: false}
  - toc: {permalink: true}

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Start:
      - Overview: index.md
      - tutorial.md
      - glossary.md
  - Set up a study:
      - cases.md
      - courtroom.md
      - judge.md
      - games.md
      - models.md
      - configuration.md
  - Run it and read it:
      - running.md
      - analysis.md
      - audit.md
      - explain.md
  - Compare methods:
      - oversight.md
      - tournament.md
  - Have agents learn:
      - orchestrator.md
      - weights.md
      - gym.md
      - selfplay.md
  - Go further:
      - extending.md
      - results.md
  - Look something up:
      - reference/commands.md
      - reference/keys.md
      - reference/python.md
      - reference/columns.md
      - reference/environments.md
      - formats.md
