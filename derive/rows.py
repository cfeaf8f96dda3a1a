"""Reading a CSV file of source data."""

import csv
import gzip
from pathlib import Path

Row = dict[str, str]


def rows_of(path: Path) -> list[Row]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as file:
        return list(csv.DictReader(line for line in file if not line.startswith("#")))
