"""Choosing the values that fit what has been typed, with the closest first."""

from collections.abc import Iterable

from engine.common.text import folded, starts_a_word

Suggestions = dict[str, str]  # each value, with what is shown for it


def matching(typed: str, values: Iterable[str]) -> Suggestions:
    text = folded(typed)
    matches = [value for value in values if text in folded(value)]
    return shown_as_they_are(closest_first(typed, matches))


def closest_first(typed: str, values: Iterable[str]) -> list[str]:
    """Those that are as typed; that start so; that have a word that does; the rest."""
    text = folded(typed)

    def closeness(value: str) -> tuple[bool, bool, bool]:
        words = folded(value)
        return words == text, words.startswith(text), starts_a_word(text, words)

    return sorted(values, key=closeness, reverse=True)


def shown_as_they_are(values: Iterable[str]) -> Suggestions:
    return {value: value for value in values}
