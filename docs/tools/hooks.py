"""MkDocs hooks. A page links to a source file by its relative path, as a code host needs. The site gets a copy."""

import logging
import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from pygments.formatters import HtmlFormatter

OUTWARD_LINK = re.compile(r"\]\((\.\./[^)#]+)[^)]*\)")
LANGUAGES = {".py": "python", ".yaml": "yaml", ".toml": "toml", ".json": "json", ".md": "markdown"}

log = logging.getLogger("mkdocs.hooks")


def copy_of(source: Path, name: str, config: MkDocsConfig) -> File:
    """A notebook is offered as a download. Any other file, or a folder's list of files, becomes a page."""
    if source.suffix == ".ipynb":
        return File.generated(config, f"source/{name}", abs_src_path=str(source))
    if source.is_dir():
        text = "\n".join(sorted(path.name for path in source.iterdir() if path.name != "__pycache__"))
    else:
        text = source.read_text(encoding="utf-8")
    page = f"# `{name}`\n\n~~~~~~{LANGUAGES.get(source.suffix, 'text')}\n{text}\n~~~~~~\n"
    return File.generated(config, f"source/{name}.md", content=page, inclusion=InclusionLevel.NOT_IN_NAV)


def with_copies(page: File, files: Files, config: MkDocsConfig) -> str:
    """The page's text, with each link that leaves the manual turned to a copy, which is added to `files`."""
    manual = Path(config.docs_dir).resolve()
    folder = (manual / page.src_uri).parent

    def relinked(link: re.Match[str]) -> str:
        source = (folder / link[1]).resolve()
        if source.is_relative_to(manual):
            return link[0]
        if not (source.exists() and source.is_relative_to(manual.parent)):
            log.warning("%s links to %s, which is not in the repository.", page.src_uri, link[1])
            return link[0]
        copy = copy_of(source, source.relative_to(manual.parent).as_posix(), config)
        if not files.get_file_from_path(copy.src_uri):
            files.append(copy)
        return f"]({Path(os.path.relpath(manual / copy.src_uri, folder)).as_posix()})"

    return OUTWARD_LINK.sub(relinked, page.content_string)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for page in files.documentation_pages():
        page.content_string = with_copies(page, files, config)
    files.append(File.generated(config, "code.css", content=HtmlFormatter().get_style_defs(".codehilite")))
    return files
