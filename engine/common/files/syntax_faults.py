"""Why a file is not valid TOML or JSON, in words that say how to mend it."""

import re

from engine.common.errors import quoted

# Slips that people make in either kind of file: how each looks, and what to say.
_CURLY_QUOTES = (
    r"[=:\[{,]\s*[“”„‘’«]|[“”]\s*([,\]}]|$)",
    'has curly quotation marks. Use straight ones, like "this"',
)
_ODD_SPACE = (
    r"[\xa0\u2000-\u200b\u202f\u3000\ufeff]",
    "has a special space, as web pages do. Type an ordinary one",
)
_ODD_MINUS = (r"[−–—]\d", "has a dash before a number. Type a plain hyphen, as in -5")
_COMMA_IN_NUMBER = (
    r"[=:]\s*-?\d+,\d",
    "has a comma in a number. Write it like 29.5 or 1492",
)

# The first that fits the faulty line is taken as the cause.
_TOML_SLIPS = (
    (r"^```", "is part of a chat message. Delete it, and its pair at the end"),
    _CURLY_QUOTES,
    _ODD_MINUS,
    (r"=\s*[\d,]*![\d,!]+", 'needs quotation marks, as in every = "400,!100,4"'),
    _COMMA_IN_NUMBER,
    (r"=\s*0\d", "has a number that starts with 0. Write 7, not 07"),
    (r"=\s*(?i:yes|no)\b", "needs true or false"),
    (
        r"=\s*(?!(true|false)\b)([^\W\d]|\d+ ?d\d)",
        'has text without quotation marks. Write it like name = "Thaw"',
    ),
    (r"(^|[{,])\s*\w+\s*:", "has a colon after a key. Write it like days = 30"),
    (r",\s*}", "has a comma before a }. Delete the comma"),
    (r"{[^}]*$", "has a { without its }. The two must be on one line"),
    (r'^[^"]*("[^"]*"[^"]*)*"[^"]*$', "has a quotation mark without its pair"),
)
_JSON_SLIPS = (_CURLY_QUOTES, _ODD_SPACE, _ODD_MINUS, _COMMA_IN_NUMBER)

# How tomllib's own reasons start, for slips that a line does not show by itself.
_TOML_REASONS = {
    "Unclosed array": "needs a comma before it, or a ] to close the list above",
    "Unclosed inline table": "needs a comma between two of its values",
    "Cannot overwrite": "sets a key that is already set. Delete one of the two",
    "Duplicate inline": "sets a key twice. Delete one of the two",
    "Cannot declare": "repeats a heading. Delete one of the two",
}
_TOML_POSITION = re.compile(r"\(at line (?P<line>\d+), column (?P<column>\d+)\)")
_JSON_POSITION = re.compile(r"\(byte (?P<byte>\d+)\)")
_NEARBY = 200  # characters: a file may be all on one line
_QUOTED_BEFORE = 30


def toml_fault(text: str, reason: str) -> str:
    """What is wrong with some TOML, given the parser's reason."""
    position = _TOML_POSITION.search(reason)
    if not position:
        return f"That file is not valid TOML, or is cut short: {reason[:200]}."

    number = int(position["line"])
    line = text.split("\n")[number - 1]
    column = int(position["column"])
    cause = _slip_in(line, column, _TOML_SLIPS)
    for beginning, meaning in _TOML_REASONS.items():
        if not cause and reason.startswith(beginning):
            cause = meaning
    cause = cause or 'cannot be read. Lines look like days = 30 or name = "Thaw"'
    return f"That file is not valid TOML: {_line(number, line, column)} {cause}."


def json_fault(text: str, reason: str) -> str:
    """What is wrong with some JSON, given the parser's reason."""
    position = _JSON_POSITION.search(reason)
    if not position:
        return "That file is not valid JSON, or is cut short. Export it again."

    before = text.encode()[: int(position["byte"])].decode(errors="ignore").split("\n")
    number = len(before)
    line = text.split("\n")[number - 1]
    column = len(before[-1])
    if "trailing characters" in reason:
        cause = "comes after the JSON has ended. Delete everything after the last }"
    elif "trailing comma" in reason:
        cause = "follows a comma that has nothing after it. Delete the comma"
    else:
        cause = _slip_in(line, column, _JSON_SLIPS) or "cannot be read. Export it again"
    return f"That file is not valid JSON: {_line(number, line, column)} {cause}."


def _slip_in(line: str, column: int, slips: tuple[tuple[str, str], ...]) -> str | None:
    """What to say of the first slip that shows near a column."""
    nearby = line[max(column - _NEARBY, 0) : column + _NEARBY]
    # Anything may be written between a pair of straight quotation marks.
    nearby = re.sub(r'"[^"]*"', '""', nearby).partition("#")[0]
    for pattern, cause in slips:
        if re.search(pattern, nearby):
            return cause
    return None


def _line(number: int, line: str, column: int) -> str:
    """A line's number, and its words near a column."""
    start = max(column - _QUOTED_BEFORE, 0)
    words = line[start:]
    if start:
        words = f"…{words}"
    return f"line {number}, {quoted(words)},"
