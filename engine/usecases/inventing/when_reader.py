"""Reading an invention's `when`, such as `winter nights, full moon, clear`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from engine.calendar.model import Calendar
from engine.calendar.moons import PHASES
from engine.calendar.reading.typed_names import find_short_month
from engine.campaign.inventions.invention import KindsCalled, Light, PhaseOfMoon, When
from engine.common.errors import Refusal, quoted
from engine.common.text import folded
from engine.views.public.wanted_weather import finding_words, words_for_kinds
from engine.weather.conditions import WET, Condition, Kind
from engine.weather.season import SEASONS

_DASH = re.compile(r"[-–—]")
_UP_TO = "to"
_LONGEST_TERM = 12  # words


class _Term(NamedTuple):
    """One item of a `When`, and the field that it goes in."""

    sort: str
    item: Any


def read_when(typed: str, calendar: Calendar, conditions: Iterable[Condition]) -> When:
    """A condition's name stands for its kind."""
    by_sort = defaultdict(list)
    for term in _terms(typed, calendar, _vocabulary(calendar, conditions)):
        by_sort[term.sort].append(term.item)
    if not by_sort:
        raise _unknown(typed, calendar)
    by_sort.pop("always", None)
    return When(**{sort: tuple(dict.fromkeys(by_sort[sort])) for sort in by_sort})


def words_to_suggest(calendar: Calendar) -> list[str]:
    moons = ["full moon", "new moon"] if calendar.moons else []
    kinds = [each.word for each in words_for_kinds().values()]
    months = [month.name for month in calendar.months]
    words = ["always", *get_args(Light), *SEASONS, *moons, *kinds, *months]
    words += calendar.named_days
    return list(dict.fromkeys(words))


def _terms(
    typed: str, calendar: Calendar, vocabulary: dict[str, _Term]
) -> Iterator[_Term]:
    """What each word or phrase means, with `June to August` as three months."""
    words = _words(typed)
    previous = None
    is_a_range = False
    while words:
        term, used = _opening_term(words, calendar, vocabulary)
        if not term:
            if words[0] not in finding_words().when_filler:
                raise _unknown(words[0], calendar)
            is_a_range = words[0] in (_UP_TO, "until", "through")
        elif is_a_range and previous and previous in _cycle_of(term, calendar):
            order = _cycle_of(term, calendar)
            first = order.index(previous)
            for step in range((order.index(term) - first) % len(order) + 1):
                yield order[(first + step) % len(order)]
        else:
            yield term
        if term:
            previous = term
            is_a_range = False
        words = words[used:]


def _cycle_of(term: _Term, calendar: Calendar) -> list[_Term]:
    """A term and those that it takes turns with, in order."""
    items: Iterable[Any] = ()
    if term.sort == "seasons":
        items = SEASONS
    elif term.sort == "months":
        items = (month.name for month in calendar.months)
    elif term.sort == "lights":
        items = ("dawn", "day", "dusk", "night")
    elif term.sort == "moons":
        in_turn = sorted(PHASES, key=lambda phase: phase.icon)  # from 🌑 to 🌘
        items = (PhaseOfMoon(phase.name, term.item.moon) for phase in in_turn)
    return [_Term(term.sort, item) for item in items]


def _words(text: str) -> list[str]:
    return folded(_DASH.sub(f" {_UP_TO} ", text)).split()


def _opening_term(
    words: list[str], calendar: Calendar, vocabulary: dict[str, _Term]
) -> tuple[_Term | None, int]:
    """The longest term that some words start with, and how many it takes."""
    for length in range(min(len(words), _LONGEST_TERM), 0, -1):
        if words[length - 1] == _UP_TO:
            continue
        phrase = _key(" ".join(words[:length]))
        term = vocabulary.get(phrase) or vocabulary.get(phrase.removesuffix("s"))
        if term and words[0] != _UP_TO:
            return term, length
    if found := find_short_month(calendar, words[0]):
        return _Term("months", calendar.months[found.month].name), 1
    return None, 1


def _key(phrase: str) -> str:
    """A phrase as it is looked up, in which a hyphen may have stood for a space."""
    return " ".join(word for word in folded(phrase).split() if word != _UP_TO)


def _vocabulary(
    calendar: Calendar, conditions: Iterable[Condition]
) -> dict[str, _Term]:
    """Every phrase. Of two that are alike, the later is meant."""
    kinds = {kind: KindsCalled(kind, (kind,)) for kind in get_args(Kind)}
    dry = tuple(kind for kind in kinds if kind not in WET)
    weather = {each.title: kinds[each.kind] for each in conditions}
    weather |= kinds | words_for_kinds() | {"dry": KindsCalled("dry", dry)}
    del weather["other"], weather["wind"]  # as only a windstorm is of that kind

    terms = {word: _Term("weather", called) for word, called in weather.items()}
    terms |= {name: _Term("festivals", name) for name in calendar.named_days}
    for month in calendar.months:
        terms[month.name] = terms[f"month of {month.name}"] = _Term(
            "months", month.name
        )
    for phase in PHASES if calendar.moons else ():
        for moon in calendar.moons:
            term = _Term("moons", PhaseOfMoon(phase.name, moon.name))
            terms[f"{phase.name} {moon.name}"] = term
            terms[f"{moon.name} {phase.name}"] = term
            terms[f"{moon.name} is {phase.name}"] = term
        term = _Term("moons", PhaseOfMoon(phase.name))
        for words in ("{}", "{} moon", "moon is {}"):
            terms[words.format(phase.name)] = term

    by_key = {_key(phrase): term for phrase, term in terms.items()}
    by_key |= {season: _Term("seasons", season) for season in SEASONS}
    by_key |= {light: _Term("lights", light) for light in get_args(Light)}
    by_key["always"] = _Term("always", None)
    also = finding_words().when_also
    return by_key | {typed: by_key[word] for typed, word in also.items()}


def _unknown(word: str, calendar: Calendar) -> Refusal:
    moon = "full moon, " if calendar.moons else ""
    return Refusal(
        f"I can't read {quoted(word)} in when. Try always, a season, a month such as "
        f"{calendar.months[0].name}, {moon}day, night, dawn, dusk, "
        "or weather such as clear, rain or snow."
    )
