"""The shape of `tables/time_words.toml`: what a watch is, and when the night begins."""

from functools import cache
from typing import Literal

from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Row
from engine.common.text import folded

Mark = Literal["dawn", "noon", "dusk", "midnight"]


class Length(Row):
    """A length of time that a game has a name for."""

    name: str
    also: tuple[str, ...]
    minutes: int
    is_a_rest: bool = False


class PartOfDay(Row):
    """The hours from one mark of a day to another, such as the night."""

    start: Mark
    end: Mark
    earliest_hour: int


class TimeWords(Row):
    """The whole file."""

    rounds: tuple[str, ...]  # other ways to type `round`
    small_words: tuple[str, ...]  # that cannot be all of a typed festival's name
    lengths: tuple[Length, ...]
    marks: dict[Mark, tuple[str, ...]]
    parts: dict[str, PartOfDay]


@cache
def time_words() -> TimeWords:
    return convert(parse_toml(standard_file("time_words")), TimeWords)


@cache
def times_by_name() -> dict[str, Mark | PartOfDay]:
    """Every time of day that has a name."""
    found: dict[str, Mark | PartOfDay] = dict(time_words().parts)
    for mark, other_names in time_words().marks.items():
        for name in (mark, *other_names):
            found[name] = mark
    return found


def names_a_rest(typed: str) -> bool:
    """Whether a length of time was typed as a rest, as in `2 long rests`."""
    letters = folded(typed).replace(" ", "")
    rests = [each.name for each in time_words().lengths if each.is_a_rest]
    return any(name.replace(" ", "") in letters for name in rests)
