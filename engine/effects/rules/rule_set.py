"""What weather does to a party. A rule set has no say in what the weather is."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import Struct, structs

from engine.common.text import capitalised, join_present
from engine.effects.ground.log import GroundLog
from engine.effects.ground.model import Ground, has_ground
from engine.effects.model import (
    NO_EFFECTS,
    TOPICS,
    Effects,
    Note,
    Terms,
    worst,
)
from engine.effects.printed.book_rules import BookRules
from engine.effects.rules.rule_file import Effect, RuleFile
from engine.effects.rules.span_parts import parts_of
from engine.effects.rules.triggers import Scene
from engine.effects.travel.table import NO_OUTFIT, Gear, Outfit, travel_table
from engine.weather.conditions import Condition
from engine.weather.span import WeatherSpan
from engine.weather.terrain import Terrain


class Toll(Struct, frozen=True, gc=False):
    """The effects that add up over time."""

    move: float
    hindrances: tuple[str, ...]  # the names of what makes that less than 1
    exposures: tuple[Effect, ...]
    strains: tuple[Effect, ...]  # which count only the time spent travelling


class Stretch(Struct, frozen=True, gc=False):
    """Minutes of one span in which the toll stays the same."""

    start: int
    end: int
    span: WeatherSpan
    toll: Toll

    @property
    def minutes(self) -> int:
        return self.end - self.start


def stretches_within(
    stretches: Sequence[Stretch], start: int, end: int
) -> list[Stretch]:
    """The part of some stretches that lies between two minutes."""
    return [
        structs.replace(each, start=max(each.start, start), end=min(each.end, end))
        for each in stretches
        if max(each.start, start) < min(each.end, end)
    ]


@dataclass(frozen=True)
class RuleSet:
    """A campaign's rules, as they apply to one party in one region."""

    file: RuleFile
    book: BookRules | None  # if the file takes in each system's printed effects
    printed_figures_only: bool = False  # so the ground is told, but slows nobody
    outfit: Outfit = NO_OUTFIT

    def terms(self, span: WeatherSpan) -> Terms:
        """How to speak of this weather's effects."""
        topics = self.file.topics
        terms = Terms(topics=(), game=self.file.game)
        if self.book:
            terms = self.book.terms(span)
            # A system that prints nothing on a topic gains none from our house rules.
            topics = {*terms.topics, *(topics & {"exposure"})}
        return replace(terms, topics=tuple(each for each in TOPICS if each in topics))

    def scene(self, span: WeatherSpan, minute: int, ground: Ground) -> Scene:
        return Scene(span, span.temperature(minute), ground)

    # One minute

    def printed_effects(self, span: WeatherSpan) -> Effects:
        return self.book.effects(span) if self.book else NO_EFFECTS

    def effects(self, scene: Scene) -> Effects:
        """The worse of the printed figures and the file's."""
        found = self._effects_in(scene)
        move = self._move(found)
        caps = [each.sight_ft for each in found if each.sight_ft is not None]
        own = Effects(
            move=(move, move, move),
            vision=min((each.sight for each in found), default=1),
            vision_ft=min(caps, default=None),
        )
        return worst([self.printed_effects(scene.span), own])

    def notes(self, scene: Scene, minute: int) -> list[Note]:
        """The rules in words that hold, apart from exposure."""
        notes = []
        if self.book:
            notes = self.book.notes(scene.span, minute, scene.unrevealed)
        found = [each for each in self._effects_in(scene) if each.topic != "exposure"]
        return notes + self._as_notes(found, scene.span.terrain)

    def check_for_getting_lost(self, scene: Scene) -> str | None:
        """What the file says of it, if this weather has any say."""
        for effect in reversed(self._effects_in(scene)):
            if effect.topic == "lost":
                note = self.as_note(effect, scene.span.terrain, dc=effect.dc)
                return note.brief or note.text.removeprefix("A ").removesuffix(".")
        return None

    def is_exposed(self, scene: Scene) -> bool:
        return "exposure" in self.file.topics and bool(self._toll(scene).exposures)

    def notes_on(self, hazard: Condition, terrain: Terrain) -> list[Note]:
        """Every rule in words for one hazard, whatever else is going on."""
        notes = list(self.book.notes_on(hazard)) if self.book else []
        for rule in self.file.all.rules:
            if any(trigger.names(hazard) for trigger in rule.when):
                notes += self._as_notes(rule.effects, terrain)
        return notes

    def as_note(self, effect: Effect, terrain: Terrain, *, dc: int) -> Note:
        """An effect in words, with a terrain's figures and the DC of its next roll."""

        def filled(text: str) -> str:
            return self.file.filled(text, terrain).replace("{dc}", str(dc))

        return Note(
            name=capitalised(effect.name or ""),
            topic=effect.topic,
            text=filled(effect.text),
            brief=filled(effect.brief),
            outcome=filled(effect.outcome),
            every=effect.every,
            chance=effect.chance,
            dice=effect.dice,
        )

    def _as_notes(self, effects: Sequence[Effect], terrain: Terrain) -> list[Note]:
        """Notes whose briefs name their cause, once for each topic."""
        notes = []
        named = set()
        for effect in effects:
            note = self.as_note(effect, terrain, dc=effect.dc)
            cause = (effect.name, effect.topic)
            if note.brief and effect.topic != "ground" and cause not in named:
                named.add(cause)
                brief = join_present(": ", effect.name, note.brief)
                note = structs.replace(note, brief=brief)
            notes.append(note)
        return notes

    def _effects_in(self, scene: Scene) -> Sequence[Effect]:
        return self._allowed(self.file.all.effects_in(scene, self._gear))

    @cached_property
    def _gear(self) -> tuple[Gear, ...]:
        """The gear that is of use. Snowshoes are of none to those who ride."""
        gear, by = self.outfit
        return tuple(each for each in gear if each != "snowshoes" or by == "foot")

    def _allowed(self, effects: Sequence[Effect]) -> Sequence[Effect]:
        if self.printed_figures_only:
            return [each for each in effects if each.topic != "ground"]
        return effects

    def _move(self, effects: Sequence[Effect]) -> float:
        """Hindrances multiply. Only one that stops all travel beats the slowest."""
        move = math.prod(each.move for each in effects)
        return max(move, self.file.slowest) if move else 0

    # A run of weather

    def stretches(
        self, spans: Sequence[WeatherSpan], log: GroundLog
    ) -> Iterator[Stretch]:
        """Some weather, divided wherever its toll may change."""
        likeness = self.file.lasting.likeness
        if self.outfit.by == "sled":
            likeness = self.file.likeness_for_sleds
        for span in spans:
            for start, end, ground in parts_of(span, log, likeness):
                toll = self._toll(self.scene(span, start, ground))
                yield Stretch(start, end, span, toll)

    def _toll(self, scene: Scene) -> Toll:
        found = self._allowed(self.file.lasting.effects_in(scene, self._gear))
        slowing = [each for each in found if each.move < 1]
        if self.outfit.by == "sled":
            slowing = _for_a_sled(slowing, scene)
        return Toll(
            move=self._move(slowing),
            hindrances=tuple([each.name or "" for each in slowing]),
            exposures=tuple([each for each in found if each.topic == "exposure"]),
            strains=tuple([each for each in found if each.after_travelling]),
        )


def _for_a_sled(slowing: list[Effect], scene: Scene) -> list[Effect]:
    """The weather slows a sled as it does anyone, but the ground has its own rule."""
    sled = travel_table().sled
    slowing = [each for each in slowing if each.topic != "ground"]
    if not has_ground(scene.span) or any(each.holds(scene) for each in sled.runs_on):
        return slowing
    return [*slowing, Effect("ground", "", name="bare ground", move=sled.elsewhere)]
