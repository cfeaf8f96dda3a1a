"""The weather systems. Each is a module here and a file of the same name in `tables/`."""

from functools import cache

from engine.common.data_files import parse_toml, standard_file
from engine.common.errors import Refusal, quoted
from engine.common.text import listed
from engine.systems.classic import Classic
from engine.systems.expedition import Expedition
from engine.systems.levels import Levels
from engine.systems.protocol import WeatherSystem
from engine.systems.province import Province

SYSTEMS: dict[str, type[WeatherSystem]] = {
    "classic": Classic,
    "province": Province,
    "expedition": Expedition,
    "levels": Levels,
}
DEFAULT = "classic"


def read_tables(text: str) -> tuple[str, WeatherSystem]:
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
def standard_tables(name: str) -> WeatherSystem:
    return read_tables(standard_file(name))[1]
