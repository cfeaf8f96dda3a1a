"""The weather systems. Each is a module here and a file of the same name in `tables/`."""

from functools import cache

from engine.common.errors import Refusal, quoted
from engine.common.rows import parse_toml, shipped
from engine.common.text import listed
from engine.systems.classic import Classic
from engine.systems.expedition import Expedition
from engine.systems.levels import Levels
from engine.systems.protocol import System
from engine.systems.province import Province

SYSTEMS: dict[str, type[System]] = {
    "classic": Classic,
    "province": Province,
    "expedition": Expedition,
    "levels": Levels,
}
DEFAULT = "classic"


def read_tables(text: str) -> tuple[str, System]:
    """The system that a table file names, running on that file."""
    document = parse_toml(text)
    name = document.pop("system", None)
    if not isinstance(name, str) or name not in SYSTEMS:
        found = (
            "has no line" if name is None else f"says {quoted(str(name))} in the line"
        )
        raise Refusal(
            f"That file {found} that names its system: {listed(SYSTEMS, 'or')}. Start from /campaign tables."
        )
    try:
        return name, SYSTEMS[name](document)
    except ValueError as error:
        raise Refusal(f"{error}.") from None


@cache
def published(name: str) -> System:
    return read_tables(shipped(name))[1]
