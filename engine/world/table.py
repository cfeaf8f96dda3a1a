"""The large files of `tables/world/`, which are kept as text until a row is needed."""

import re
from array import array

from engine.common.files.data_files import TABLES_FOLDER

WORLD_FOLDER = TABLES_FOLDER / "world"

_LINE_THAT_IS_NO_COMMENT = re.compile(rb"^[^#\r\n]", re.MULTILINE)


class Table:
    """Rows of cells, under comments and a heading. No cell is quoted.

    As Python objects, the same rows would take ten times the memory.
    """

    def __init__(self, text: bytes, separator: str = "\t") -> None:
        self._text = text + b"\n"
        self._separator = separator
        lines = _LINE_THAT_IS_NO_COMMENT.finditer(text)
        self.heading = self._cells(next(lines).start())
        self._starts = array("I", (line.start() for line in lines))

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, number: int) -> list[str]:
        return self._cells(self._starts[number])

    def _cells(self, start: int) -> list[str]:
        line = self._text[start : self._text.index(b"\n", start)]
        return line.decode().rstrip("\r").split(self._separator)


def read_table(file_name: str, separator: str = "\t") -> Table:
    return Table((WORLD_FOLDER / file_name).read_bytes(), separator)
