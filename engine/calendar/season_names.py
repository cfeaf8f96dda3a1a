"""Which of the four seasons a name means, by `tables/season_names.toml`."""

import re
from functools import cache

from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Row
from engine.common.text import plain
from engine.weather.season import SeasonName


class _Names(Row):
    """One season's names."""

    stems: tuple[str, ...]  # which count inside a longer word
    words: tuple[str, ...]


def season_called(name: str) -> SeasonName | None:
    """The first season that a name mentions, as `Late Autumn` or `Hochsommer` does."""
    # Accents count, or the English "host" would be the Swedish autumn.
    for word in re.findall(r"[^\W\d_]+", plain(name)):
        for season, names in _names().items():
            if word in names.words or any(stem in word for stem in names.stems):
                return season
    return None


@cache
def _names() -> dict[SeasonName, _Names]:
    return convert(parse_toml(standard_file("season_names")), dict[SeasonName, _Names])
