"""Choosing an hour's clauses, and joining them. `docs/prose.md` has the reasoning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from engine.common.clock import DAY, HOUR
from engine.common.text import capitalised
from engine.views.public.player_view import PlayerView
from engine.views.public.read_aloud.facts import Facts, facts_of
from engine.views.public.read_aloud.phrases import Group, phrasebook

_LONGEST = 125  # characters
_JOINING = 8  # characters, at most, that a clause's join and stop add
_STRIKING = 3  # from this rank, a second clause leaves room for a third
_PRESSING = 4  # from this rank, a clause does not take turns with lesser ones
_SCENERY = ("land", "ground", "wind")  # the subjects that can follow a setting
_LUCK = 1 << 32  # above any checksum

# Shapes. `Second` is the second clause with a capital.
_SETTING = ("{lead} {second}.",)
_TWO_SENTENCES = ("{lead}. {Second}.",)
_APART = (*_TWO_SENTENCES, "{lead}; {second}.")
_PAIRS = (*_APART, "{lead}, and {second}.")
_ACTIONS = (*_PAIRS, "{lead} while {second}.")
_CONTRASTS = ("{lead}, but {second}.", "{lead}, though {second}.")
_TRIPLES = ("{lead}, {second}, and {third}.", "{lead}. {Second}, and {third}.")

_STATE_VERBS = frozenset({"is", "are", "has", "have", "would", "could", "seems"})


class Clause(NamedTuple):
    """Something that may be said in this hour."""

    text: str
    group: Group
    luck: float  # from 0 to 1, and new each hour

    @property
    def is_setting(self) -> bool:
        """Whether it is like `under a blue sky,` and so needs a clause after it."""
        return self.text.endswith(",")

    @property
    def is_plain(self) -> bool:
        """Whether it can stand on either side of an "and"."""
        return not any(mark in self.text for mark in (",", ".", " and "))

    @property
    def is_action(self) -> bool:
        """Whether something happens in it, so that it can go with "while"."""
        return _STATE_VERBS.isdisjoint(self.text.split())


def sentence_for(view: PlayerView) -> str:
    """The present weather, for a GM to read aloud."""
    facts = facts_of(view)
    own = view.current.condition.prose
    if not own:
        return worded(facts, view.now)

    text = view.units.convert_text(own[view.now // DAY % len(own)])
    if facts.lately == "rainbow":
        return f"{text} A rainbow stands in the sky."
    return text


def worded(facts: Facts, minute: int) -> str:
    """The sentence for some facts at a minute."""
    clauses = chosen(facts, minute)
    if not clauses:
        return ""
    if len(clauses) == 1:
        return capitalised(clauses[0].text.removesuffix(".") + ".")
    return capitalised(_joined(clauses, facts))


def chosen(facts: Facts, minute: int) -> list[Clause]:
    """Up to three of the hour's clauses, with the most striking first."""
    hour = minute // HOUR
    offered = [
        Clause(text, group, crc32(f"{hour}{text}".encode()) / _LUCK)
        for group in phrasebook().suiting(facts)
        for text in group.at(minute)
    ]
    leads = [clause for clause in offered if not clause.group.ahead]
    leads.sort(key=_claim_to_lead, reverse=True)
    offered.sort(key=_claim_to_follow, reverse=True)
    for lead in leads:
        clauses = _with_followers(lead, offered)
        if not lead.is_setting:
            return clauses
        if len(clauses) > 1 and not any(clause.group.ahead for clause in offered):
            return clauses
    return []


def _claim_to_lead(clause: Clause) -> float:
    return clause.group.rank + clause.luck


def _claim_to_follow(clause: Clause) -> float:
    """Lesser clauses take turns, with the odds on the higher rank."""
    if clause.group.rank >= _PRESSING:
        return clause.group.rank + _PRESSING + clause.luck
    return clause.group.rank + clause.luck * _PRESSING


def _with_followers(lead: Clause, offered: Iterable[Clause]) -> list[Clause]:
    """A lead and what fits after it: from other wheels, and about other things."""
    book = phrasebook()
    clauses = [lead]
    wheels = {lead.group.size}
    things = book.things_in(lead.text)
    room = _LONGEST - len(lead.text)
    for clause in offered:
        needs = len(clause.text) + _JOINING
        if clause.group.size in wheels or needs > room or clause.is_setting:
            continue
        if not _can_follow(clause, clauses):
            continue
        new_things = book.things_in(clause.text)
        if things & new_things:
            continue
        clauses.append(clause)
        if len(clauses) > 2 or not _has_room_for_a_third(clauses):
            break
        wheels.add(clause.group.size)
        things |= new_things
        room -= needs
    return clauses


def _can_follow(clause: Clause, clauses: Sequence[Clause]) -> bool:
    if clauses[0].is_setting:
        return clause.is_plain and clause.group.subject in _SCENERY
    if len(clauses) > 1:
        return clause.is_plain and not clause.group.ahead
    return True


def _has_room_for_a_third(pair: Sequence[Clause]) -> bool:
    """Only some plain pairs have, so that sentences differ in length."""
    lead, second = pair
    if second.group.ahead or not (lead.is_plain and second.is_plain):
        return False
    return second.group.rank >= _STRIKING or lead.luck < 1 / 2


def _joined(clauses: Sequence[Clause], facts: Facts) -> str:
    texts = [clause.text.removesuffix(".") for clause in clauses]
    shapes = _shapes(clauses, facts)
    shape = shapes[crc32("".join(texts).encode()) % len(shapes)]
    return shape.format(
        lead=texts[0], second=texts[1], Second=capitalised(texts[1]), third=texts[-1]
    )


def _shapes(clauses: Sequence[Clause], facts: Facts) -> Sequence[str]:
    """The ways in which these clauses can be joined."""
    lead, second, *third = clauses
    if third:
        return _TRIPLES
    if lead.is_setting:
        return _SETTING
    if second.group.ahead and _is_a_turn(lead, facts):
        return _CONTRASTS
    if lead.text.endswith(".") or second.text.endswith("."):
        return _TWO_SENTENCES
    if not (lead.is_plain and second.is_plain):
        return _APART
    if lead.is_action and second.is_action:
        return _ACTIONS
    return _PAIRS


def _is_a_turn(lead: Clause, facts: Facts) -> bool:
    """Whether what is coming goes against the lead: fair to foul, or foul to fair."""
    if facts.soon == "let-up":
        return True
    return facts.kind != "cloudy" and lead.group.rank < _STRIKING
