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
  - Design a study:
      - cases.md
      - courtroom.md
      - judge.md
      - models.md
      - configuration.md
      - screen.md
      - hypotheses.md
      - steering.md
  - Run it and read it:
      - running.md
      - analysis.md
      - audit.md
      - tournament.md
      - rating.md
      - publishing.md
  - Evidence and truth:
      - evidence.md
      - oversight.md
      - procedures.md
      - explain.md
      - scores.md
  - Other courts:
      - juries.md
      - teams.md
      - tables.md
  - Other games:
      - bargaining.md
      - persuasion.md
      - own-game.md
  - Learning:
      - orchestrator.md
      - choosing-traits.md
      - routing.md
      - workflow.md
      - tactics.md
      - weights.md
      - gym.md
      - trl.md
      - selfplay.md
  - Measured results:
      - local-results.md
      - oversight-results.md
      - weights-results.md
      - benchmarks.md
  - Extend it:
      - extending.md
      - architecture.md
  - Reference:
      - reference/commands.md
      - reference/keys.md
      - reference/python.md
