"""LaTeX that pdflatex prints as it was typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from mootcourt.text import visible

Rows = Sequence[Sequence[str]]
Group = tuple[str, Rows]
_SPECIAL = {
    **{char: f"\\{char}" for char in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    "−": "$-$",
    "×": r"$\times$",
    "[": "{[}",  # after a line break, either of these would be taken for its argument
    "*": "{*}",
}
_LATIN = "‘’“”„–—…€•†‡‰™łŁđĐıœŒ"
_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
_CODE = re.compile(r"\\textasciigrave\{\}(.+?)\\textasciigrave\{\}")
PREAMBLE = r"""\documentclass[twocolumn]{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern}
\usepackage[margin=0.85in,columnsep=0.2in]{geometry}
\usepackage{booktabs,graphicx,tabularx}
"""


def _can_print(char: str) -> bool:
    is_accented = ord(char) < 0x180 and unicodedata.normalize("NFD", char)[-1] in _ACCENTS
    return ord(char) < 0x100 or char in _LATIN or is_accented


def escaped(text: str) -> str:
    """One paragraph. A character that pdflatex has no glyph for is shown by its code, such as [U+4E2D]."""
    text = unicodedata.normalize("NFC", " ".join(visible(text).split()))
    chars = (_SPECIAL.get(char) or (char if _can_print(char) else f"{{[}}U+{ord(char):04X}]") for char in text)
    joined = "".join(chars)
    for pair in ("--", "--", ",,"):  # which would merge into one glyph; a run of three needs a second pass
        joined = joined.replace(pair, f"{pair[0]}{{}}{pair[1]}")
    return joined


def breakable(text: str) -> str:
    """Escaped, and free to break after a slash or a plus, as a long name must in a narrow column."""
    return escaped(text).replace("/", r"/\allowbreak{}").replace("+", r"+\allowbreak{}")


def _with_code(sentence: str) -> str:
    """What stands between backticks is a command."""
    return _CODE.sub(r"\\texttt{\1}", breakable(sentence))


def _line(cells: Sequence[str]) -> str:
    first, *others = cells
    return " & ".join([breakable(first), *map(escaped, others)]) + r" \\"


def _floating(
    kind: str, places: str, size: str, name: str, caption: str, headings: Sequence[str], body: Iterable[str]
) -> str:
    """The first column takes the width that the others leave. It needs the packages booktabs and tabularx."""
    columns = r"@{}>{\raggedright\arraybackslash}X" + "r" * (len(headings) - 1) + "@{}"
    lines = [rf"\begin{{{kind}}}[{places}]"]
    lines += [rf"\centering\{size}\setlength{{\tabcolsep}}{{4pt}}\setlength{{\belowcaptionskip}}{{4pt}}"]
    lines += [rf"\caption{{{breakable(caption)}}}", rf"\label{{tab:{name}}}"]
    lines += [rf"\begin{{tabularx}}{{\linewidth}}{{{columns}}}", r"\toprule", _line(headings), r"\midrule"]
    return "\n".join([*lines, *body, r"\bottomrule", r"\end{tabularx}", rf"\end{{{kind}}}"]) + "\n"


def table(name: str, caption: str, headings: Sequence[str], rows: Rows) -> str:
    return _floating("table", "tbp", "small", name, caption, headings, map(_line, rows))


def wide_table(name: str, caption: str, headings: Sequence[str], groups: Sequence[Group]) -> str:
    """Across both columns of a page. A group of rows that has a name stands under a line with that name."""
    lines, across = [], rf"\multicolumn{{{len(headings)}}}{{@{{}}p{{\linewidth}}@{{}}}}"
    for title, rows in groups:
        if title:
            lines.append(rf"\addlinespace[2pt]{across}{{\itshape {breakable(title)}}} \\")
        lines += [(r"\quad " if title else r"\addlinespace[2pt]") + _line(row) for row in rows]
    return _floating("table*", "tp", "footnotesize", name, caption, headings, lines)


def document(title: str, findings: Sequence[str], wide: Sequence[str], names: Sequence[str]) -> str:
    """A proof that holds the methods, the `wide` tables, and every table and figure of these names."""
    lines = [r"\begin{document}", r"\sloppy\suppressfloats[t]", rf"\section*{{{breakable(title)}}}"]
    lines += [r"\subsection*{Methods}", r"\input{methods}", r"\subsection*{Findings}"]
    lines += [f"{_with_code(sentence)}\n" for sentence in findings]
    lines += [rf"\input{{tables/{name}}}" for name in wide]
    for name in names:
        picture = rf"\includegraphics[width=\linewidth,height=0.9\textheight,keepaspectratio]{{figures/{name}}}"
        caption = rf"\caption{{The estimates of Table~\ref{{tab:{name}}}.}}"
        lines += [rf"\input{{tables/{name}}}", r"\begin{figure}[tbp]", picture, caption, r"\end{figure}"]
    return PREAMBLE + "\\extrafloats{1000}\n" + "\n".join([*lines, r"\end{document}"]) + "\n"
