"""The pages of `tables/help.toml`, with only what applies to one reader."""

from collections.abc import Set
from functools import cache
from typing import Literal

from msgspec import structs

from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Row
from engine.views.public.player_view import PlayerView

Need = Literal[
    "gm",
    "player",
    "effects",
    "movement",
    "vision",
    "tracking",
    "carpets",
    "warm clothes",
    "outlook",
    "temperature",
    "moons",
]


class HelpRow(Row):
    """Something that people want to do."""

    to: str
    type: str
    needs: tuple[Need, ...] = ()


class HelpPage(Row):
    """The rows on one subject."""

    title: str
    rows: tuple[HelpRow, ...]


@cache
def _pages() -> list[HelpPage]:
    return convert(parse_toml(standard_file("help")), dict[str, list[HelpPage]])[
        "pages"
    ]


def pages_for(met: Set[Need]) -> list[HelpPage]:
    pages = [
        structs.replace(page, rows=tuple(n for n in page.rows if met >= set(n.needs)))
        for page in _pages()
    ]
    return [page for page in pages if page.rows]


def needs_met_by(view: PlayerView) -> set[Need]:
    """What a party's weather, rules and calendar have."""
    book = view.rules.book
    has: dict[Need, object] = {
        "carpets": book and book.carpet(view.current),
        "temperature": view.current.air,
        "effects": view.terms.topics,
        "movement": "movement" in view.terms.topics,
        "vision": "vision" in view.terms.topics,
        "tracking": "tracking" in view.terms.topics,
        "warm clothes": "cold" in view.rules.file.gear_heeded,
        "moons": view.dates.calendar.moons,
    }
    return {need for need, found in has.items() if found}
