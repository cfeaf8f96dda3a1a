"""Rolls in words, which are kept apart from the keys that decide their numbers."""

import re
from functools import cache

from engine.common.dice import Roll
from engine.common.files.data_files import parse_toml, standard_file


def roll_in_words(roll: Roll) -> str:
    """A roll as `/weather why` shows it: `dusk, weather: d20 = 7 → Clear`."""
    labels = [label_for(key) or key for key in roll.keys]  # a row's name has no label
    # A spell that goes on is keyed by every time that it has; only the last is news.
    times = [label for label in labels if label.startswith("at ")]
    labels = [label for label in labels if label not in times[:-1]]
    text = f"{', '.join(labels)}: {roll.dice} = {roll.total}"
    return "".join([text, *(f" → {meaning}" for meaning in roll.meanings)])


def label_for(key: str) -> str | None:
    for pattern, label in _labels():
        if match := pattern.fullmatch(key):
            return label.format(*match.groups())
    return None


@cache
def _labels() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile("(.+)".join(map(re.escape, key.split("{}")))), label)
        for key, label in parse_toml(standard_file("rolls")).items()
    ]
