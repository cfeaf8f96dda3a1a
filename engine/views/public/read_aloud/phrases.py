"""The files in `tables/phrases/`, read into wheels of clauses."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from zlib import crc32

from engine.common.clock import DAY, HOUR
from engine.common.files.data_files import Document, convert, parse_toml, standard_file
from engine.common.files.file_schema import Name, Row
from engine.views.public.read_aloud.facts import FACETS
from engine.weather.conditions import Kind

SUBJECTS = ("sky", "falls", "wind", "air", "ground", "land", "changes")

_FACET_OF = {fact: facet for facet, facts in FACETS.items() for fact in facts}
_BITS = {fact: 1 << place for place, fact in enumerate(_FACET_OF)}
_ALTERNATION = re.compile(r"\{(.*?)\}")

Phrase = tuple[str, ...]  # the readings that share a slot, and take a day each


class Look(Row):
    """The icon and colour for a kind of weather."""

    icon: Name
    colour: int
    night_icon: Name | None = None


class _GroupRow(Row):
    """A `[[group]]` of a subject's file."""

    when: str
    say: str = ""  # on each line, a template that has one slot
    plain: str = ""  # on each line, a template that has a slot for every reading
    rank: int = 0
    ahead: bool = False


class _SubjectFile(Row):
    """The phrases about one thing, such as the wind."""

    wheel: int
    group: tuple[_GroupRow, ...]


class _WordsFile(Row):
    """`words.toml`, whose comments say what each part is."""

    small: str
    alike: tuple[str, ...]
    sets: dict[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Group:
    """Phrases that are true of the same moments, each in one slot of a wheel."""

    subject: str
    ruled_out: int  # the facts with which it cannot be said, as bits
    rank: int  # how striking it is
    ahead: bool  # it tells of what is coming, so it never leads
    size: int
    phrases: tuple[Phrase, ...]  # spread evenly round the wheel
    first_slot: int

    def allows(self, fact: str) -> bool:
        return not self.ruled_out & _BITS[fact]

    def at(self, minute: int) -> list[str]:
        """The clauses in this hour's slot, which in a small group is often empty."""
        slot = (minute // HOUR + self.first_slot) % self.size
        count = len(self.phrases)
        due = self.phrases[slot * count // self.size : (slot + 1) * count // self.size]
        return [readings[minute // DAY % len(readings)] for readings in due]


@dataclass(frozen=True)
class Phrasebook:
    """All of the files."""

    looks: dict[Kind, Look]
    groups: tuple[Group, ...]
    small_words: frozenset[str]  # which a sentence may repeat
    alike: dict[str, str]  # the word that each of some others counts as

    def suiting(self, facts: Iterable[str]) -> list[Group]:
        """The groups that are true of a moment."""
        bits = _as_bits(facts)
        return [group for group in self.groups if not group.ruled_out & bits]

    def things_in(self, clause: str) -> set[str]:
        """The words of a clause that another in its sentence may not have."""
        words = clause.rstrip(",.").replace(",", "").replace("-", " ").split()
        stems = [_singular(word) for word in words if word not in self.small_words]
        return {self.alike.get(stem, stem) for stem in stems}


@cache
def phrasebook() -> Phrasebook:
    words = convert(_document("words"), _WordsFile)
    groups = []
    for subject in SUBJECTS:
        file = convert(_document(subject), _SubjectFile)
        groups += [_group(row, subject, file.wheel, words.sets) for row in file.group]
    families = [family.split() for family in words.alike]
    return Phrasebook(
        looks=convert(_document("looks"), dict[Kind, Look]),
        groups=tuple(groups),
        small_words=frozenset(words.small.split()),
        alike={_singular(word): each[0] for each in families for word in each},
    )


def _document(name: str) -> Document:
    return parse_toml(standard_file(f"phrases/{name}"))


def _singular(word: str) -> str:
    return word.removesuffix("s").removesuffix("'").removesuffix("e")


def _as_bits(facts: Iterable[str]) -> int:
    return sum(_BITS[fact] for fact in facts)


def _group(
    row: _GroupRow, subject: str, size: int, sets: Mapping[str, Sequence[str]]
) -> Group:
    return Group(
        subject=subject,
        ruled_out=_as_bits(_ruled_out(row.when, sets)),
        rank=row.rank,
        ahead=row.ahead,
        size=size,
        phrases=_phrases(row),
        first_slot=crc32(row.when.encode()) % size,
    )


def _ruled_out(when: str, sets: Mapping[str, Sequence[str]]) -> set[str]:
    """The facts that go against limits such as `fog or mist, not sea`."""
    ruled_out: set[str] = set()
    for limit in when.split(", "):
        names = limit.removeprefix("not ").split(" or ")
        named = {fact for name in names for fact in sets.get(name, [name])}
        facets = {_FACET_OF.get(fact, "") for fact in named}
        if len(facets) > 1 or "" in facets:
            raise ValueError(f"“{limit}” must name known facts of one facet")
        if limit.startswith("not "):
            ruled_out |= named
        else:
            ruled_out |= set(FACETS[facets.pop()]) - named
    return ruled_out


def _phrases(row: _GroupRow) -> tuple[Phrase, ...]:
    """A group's phrases, in their order round the wheel."""
    runs = [[_expanded(line) for line in row.say.splitlines()]]
    for line in row.plain.splitlines():
        # Shuffled, or those that begin alike would come hour after hour.
        readings = sorted(_expanded(line), key=lambda text: crc32(text.encode()))
        runs.append([(reading,) for reading in readings])
    return _interleaved(runs)


def _expanded(template: str) -> Phrase:
    """Every reading of a template such as `{low|heavy} cloud`."""
    choices = [part.split("|") for part in _ALTERNATION.split(template)]
    return tuple("".join(parts) for parts in product(*choices))


def _interleaved(runs: Sequence[Sequence[Phrase]]) -> tuple[Phrase, ...]:
    """All the phrases, with those of each run as far apart as can be."""
    placed = []
    for place, run in enumerate(runs):
        head_start = place / len(runs)
        for turn, phrase in enumerate(run):
            placed.append(((turn + head_start) / len(run), phrase))
    return tuple(phrase for _, phrase in sorted(placed))
