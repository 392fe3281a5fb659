"""MkDocs hooks. A page links to a source file by its relative path, as a code host needs. The site gets a copy."""

import logging
import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from pygments.formatters import HtmlFormatter

LINK = re.compile(r"\]\(([^)#:]+)(#[^)]*)?\)")
LANGUAGES = {".py": "python", ".yaml": "yaml", ".toml": "toml", ".json": "json"}

log = logging.getLogger("mkdocs.hooks")


def copy_of(source: Path, name: str, config: MkDocsConfig) -> File:
    """A notebook is offered as a download. Any other file, or a folder's list of files, becomes a page."""
    if source.suffix == ".ipynb":
        return File.generated(config, f"source/{name}", abs_src_path=str(source))
    if source.is_dir():
        links = [f"- [`{path.name}`]({path.name})" for path in sorted(source.glob("*.*"))]
        name, page = f"{name}/index.md", "\n".join([f"# `{name}`", "", *links])
    elif source.suffix == ".md":
        page = source.read_text(encoding="utf-8")
    else:
        code = f"~~~~~~{LANGUAGES.get(source.suffix, 'text')}\n{source.read_text(encoding='utf-8')}\n~~~~~~"
        name, page = f"{name}.md", f"# `{name}`\n\n{code}\n"
    return File.generated(config, f"source/{name}", content=page, inclusion=InclusionLevel.NOT_IN_NAV)


def link_to_copies(page: File, folder: Path, files: Files, config: MkDocsConfig) -> None:
    """Turns each link that leaves the manual to a copy, which joins `files`. The page's links start from `folder`."""
    manual = Path(config.docs_dir).resolve()

    def relinked(link: re.Match[str]) -> str:
        target = (folder / link[1]).resolve()
        if not (target.exists() and target.is_relative_to(manual.parent)):
            log.warning("%s links to %s, which is not in the repository.", page.src_uri, link[1])
            return link[0]
        if not target.is_relative_to(manual):
            copy = copy_of(target, target.relative_to(manual.parent).as_posix(), config)
            if not files.get_file_from_path(copy.src_uri):
                files.append(copy)
                if target.is_dir() or target.suffix == ".md":
                    link_to_copies(copy, target if target.is_dir() else target.parent, files, config)
            target = manual / copy.src_uri
        return f"]({Path(os.path.relpath(target, (manual / page.src_uri).parent)).as_posix()}{link[2] or ''})"

    page.content_string = LINK.sub(relinked, page.content_string)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for page in files.documentation_pages():
        link_to_copies(page, Path(page.abs_src_path).parent, files, config)
    files.append(File.generated(config, "code.css", content=HtmlFormatter().get_style_defs(".codehilite")))
    return files
