"""An answer in a notebook: the library's Markdown table as HTML, with every cell escaped."""

import re
from html import escape

from .problems import Note

_MOST_ROWS = 60
_MOST_LINES = 200

# Colours are see-through and text is inherited, so that dark themes work too.
_BAR = "background:linear-gradient(to right,#4e79a759 {0}%,transparent {0}%) no-repeat;"
_SHADES = {"+": "background:#59a14f40;", "-": "background:#e1575940;", "=": ""}


def _cells(line: str) -> list[str]:
    cells = re.findall(r"\|((?:\\.|[^\\|])+)", line)
    return [re.sub(r"\\(.)", r"\1", cell.strip()) for cell in cells]


def _row(tag: str, cells: list[str], rules: list[str]) -> str:
    def element(cell: str, rule: str) -> str:
        is_figure = rule.endswith(":")
        style = "text-align:right;white-space:nowrap;" if is_figure else "text-align:left;"
        if is_figure and (chance := re.fullmatch(r"≈?([\d.]+)%([-+=]?)", cell)):
            style += _SHADES[chance[2]] if chance[2] else _BAR.format(chance[1])
        return f'<{tag} style="{style}">{escape(cell)}</{tag}>'

    return f"<tr>{''.join(map(element, cells, rules))}</tr>"


def _table(markdown: str) -> str:
    headings, rules, *rows = map(_cells, markdown.split("\n", _MOST_ROWS + 3)[:-1])
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS:] = [["…"] * len(rules)]
    body = "".join(_row("td", row, rules) for row in rows)
    return f"<table><thead>{_row('th', headings, rules)}</thead><tbody>{body}</tbody></table>"


def shortened(text: str) -> str:
    lines = text.split("\n")
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["…"]
    return "\n".join(lines)


def html(markdown: str, notes: list[Note], summary: str, text: str) -> str:
    """The classes keep MathJax from taking a $ in a name for the start of a formula."""
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">'
        + _table(markdown)
        + "".join(f"<p>⚠ {escape(note.message)}</p>" for note in notes)
        + f"<details><summary>{escape(summary)}</summary><pre>{escape(shortened(text))}</pre>"
        + "</details></div>"
    )
