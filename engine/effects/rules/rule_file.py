"""A game's rules for weather, from a file in `tables/rules/` or a GM's upload."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, Protocol, TypeVar

from msgspec import Meta, field, structs

from engine.common.clock import DAY, SECONDS_A_MINUTE
from engine.common.dice import Dice
from engine.common.errors import Refusal, quoted
from engine.common.files import data_files
from engine.common.files.data_files import Document, convert, parse_toml, standard_file
from engine.common.files.file_schema import Few, Modifier, Name, Percent, Row, Text
from engine.common.files.value_faults import advice
from engine.effects.model import TOPICS, NoteTopic, Share, Topic
from engine.effects.rules.rule_spelling import with_one_spelling
from engine.effects.rules.triggers import Likeness, Scene, When
from engine.effects.travel.sailing import SailingTable
from engine.effects.travel.table import GEAR, Gear, Paces, travel_table
from engine.weather.terrain import TERRAINS, Terrain

DEFAULT_RULES = "book"

Light = Literal["day", "moonlight", "dark"]

_SORTS_REMEMBERED = 1000
_EFFECTS_REMEMBERED = 100_000  # over all of those
_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_EMBED_OF: dict[NoteTopic, Topic] = {
    "ground": "movement",
    "sea": "movement",
    "danger": "combat",
}


Minutes = Annotated[int, Meta(ge=0, le=DAY)]


class WithGear(Row):
    """How an effect differs for a party that has some gear. The rest is as it was."""

    passes: bool = False  # so it does not apply at all
    text: Text | None = None
    brief: Text | None = None
    move: Share | None = None
    every: Minutes | None = None
    owed: Text | None = None
    outcome: Text | None = None
    deadly: bool | None = None


class Effect(Row):
    """One thing that a rule does."""

    topic: NoteTopic
    text: Text
    brief: Text = ""  # for the card, which leaves out an effect without it
    name: Name | None = None  # its rule's, unless given
    group: Name | None = None  # of those in a group that apply, only the last counts

    move: Share = 1
    sight: Share = 1
    sight_ft: Annotated[int, Meta(ge=0, le=100_000)] | None = None  # a cap

    # An exposure's rolls, which fall due by the clock.
    every: Minutes = 0
    dc: Modifier = 0  # the first, which {dc} stands for
    dc_rise: Annotated[int, Meta(ge=0, le=100)] = 0  # for each earlier roll
    owed: Text = ""  # for the GM, after an advance
    deadly: bool = False  # so that a journey halts for it
    # With this it counts only a day's travel, and its rolls begin after so much of it.
    after_travelling: Minutes = 0

    in_cold_gear: WithGear | None = None
    in_heat_gear: WithGear | None = None
    on_snowshoes: WithGear | None = None

    # How the GM's `hazards roll` rolls it.
    outcome: Text = ""  # {} stands for the roll
    chance: Percent = 100
    dice: Dice | None = None

    @property
    def lasts(self) -> bool:
        """Whether it adds up over time."""
        may_slow = self.move < 1 or any(each.move for each in self.by_gear.values())
        return may_slow or self.topic == "exposure" or self.after_travelling > 0

    @property
    def by_gear(self) -> dict[Gear, WithGear]:
        """How it differs with each gear that it heeds."""
        changes = (self.in_cold_gear, self.in_heat_gear, self.on_snowshoes)
        return {gear: each for gear, each in zip(GEAR, changes, strict=True) if each}

    def with_gear(self, gear: Sequence[Gear]) -> "Effect | None":
        """What is left of it for a party that has this gear."""
        effect = self
        for name, changes in self.by_gear.items():
            if name not in gear:
                continue
            given = structs.asdict(changes)
            if given.pop("passes"):
                return None
            effect = structs.replace(
                effect, **{key: new for key, new in given.items() if new is not None}
            )
        return effect


class Rule(Row):
    """When the weather is so, these effects apply."""

    name: Name
    when: Annotated[tuple[When, ...], Meta(min_length=1, max_length=20)]
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=20)]
    unless: Few[When] = ()

    def applies(self, scene: Scene) -> bool:
        if not any(trigger.holds(scene) for trigger in self.when):
            return False
        return not any(trigger.holds(scene) for trigger in self.unless)


class TrackingStep(Row):
    """Something that makes tracks easier or harder to follow."""

    name: Name
    when: Few[When] = ()  # it is so now
    since: Few[When] = ()  # it has been so since they were made
    light: Few[Light] = ()
    group: Name | None = None
    add: Modifier = 0
    an_hour: Modifier = 0  # for each full hour of `since`
    a_day: Modifier = 0  # for each full day of their age
    check: Text = ""  # in place of the usual one


class Tracking(Row):
    """The check to follow tracks."""

    check: Text  # {dc} stands for the total
    dc: Modifier = 0
    steps: Few[TrackingStep] = ()


class _File(Row):
    game: Name
    printed: bool = False  # each weather system's printed effects apply too
    round_seconds: Annotated[int, Meta(ge=1, le=3600)] = SECONDS_A_MINUTE
    slowest: Share = 0  # that effects can multiply down to
    usual: dict[Topic, Text] = field(default_factory=dict)
    terrains: dict[Terrain, dict[Name, Name | int]] = field(default_factory=dict)
    rules: Annotated[tuple[Rule, ...], Meta(max_length=100)] = ()
    tracking: Tracking | None = None
    sailing: SailingTable | None = None
    paces: Paces = field(default_factory=dict)


class _Grouped(Protocol):
    @property
    def group(self) -> str | None: ...


Grouped = TypeVar("Grouped", bound=_Grouped)


def last_of_each_group(rows: Sequence[Grouped]) -> list[Grouped]:
    """These rows, without any that a later one of its group takes the place of."""
    last = {row.group: row for row in rows}
    return [row for row in rows if not row.group or last[row.group] is row]


class Rules:
    """Some rules, which remember their effects in the sorts of scene met lately."""

    def __init__(self, rules: list[Rule]) -> None:
        self.rules = rules
        self.triggers = [each for rule in rules for each in rule.when + rule.unless]
        self.likeness = Likeness(self.triggers)
        self._remembered: dict[Hashable, tuple[Effect, ...]] = {}
        most_effects = sum(len(rule.effects) for rule in rules)
        self._room = min(_SORTS_REMEMBERED, _EFFECTS_REMEMBERED // (most_effects + 1))

    def effects_in(
        self, scene: Scene, gear: tuple[Gear, ...] = ()
    ) -> tuple[Effect, ...]:
        sort = (self.likeness.of(scene), gear)
        effects = self._remembered.get(sort)
        if effects is None:
            applying = [rule for rule in self.rules if rule.applies(scene)]
            counting = last_of_each_group(list(_effects(applying)))
            effects = tuple(filter(None, (each.with_gear(gear) for each in counting)))
            if len(self._remembered) >= self._room:
                self._remembered.clear()
            self._remembered[sort] = effects
        return effects


class RuleFile:
    """One game's rules, checked and ready to apply."""

    def __init__(self, document: Document) -> None:
        file = convert(with_one_spelling(document), _File)
        self.game = file.game
        self.printed = file.printed
        self.round_seconds = file.round_seconds
        self.slowest = file.slowest
        self.tracking = file.tracking
        self.sailing = file.sailing
        self.paces = travel_table().paces | file.paces
        self.topics = _topics(file)
        self._usual = file.usual
        self._terrains = file.terrains
        _check_placeholders(file)

        rules = [_with_named_effects(rule) for rule in file.rules]
        # An effect that adds up may be displaced by another of its group.
        groups = {each.group for each in _effects(rules) if each.lasts} - {None}
        lasting = [
            rule
            for rule in rules
            if any(each.lasts or each.group in groups for each in rule.effects)
        ]
        self.has_rolls_to_owe = any(each.owed for each in _effects(rules))
        self.gear_heeded = {gear for each in _effects(rules) for gear in each.by_gear}
        self.all = Rules(rules)
        self.lasting = Rules(lasting)
        self.likeness_for_sleds = Likeness(
            [*self.lasting.triggers, *travel_table().sled.runs_on]
        )

    @property
    def heeds_elevation(self) -> bool:
        return any(when.elevation for rule in self.all.rules for when in rule.when)

    def usual(self, topic: Topic, terrain: Terrain) -> str:
        """What the game says of a topic in any weather, if anything."""
        return self.filled(self._usual.get(topic, ""), terrain)

    def filled(self, text: str, terrain: Terrain) -> str:
        """A text with a terrain's figures in place of their names."""
        for name, value in self._terrains.get(terrain, {}).items():
            text = text.replace(f"{{{name}}}", str(value))
        return text


@cache
def standard_rule_names() -> list[str]:
    """The name of each file in `tables/rules/`, with the default first."""
    names = [path.stem for path in (data_files.TABLES_FOLDER / "rules").glob("*.toml")]
    return sorted(names, key=lambda name: (name != DEFAULT_RULES, name))


def standard_rules_text(name: str) -> str:
    if name not in standard_rule_names():
        raise Refusal(
            f"This host has no rules called {quoted(name)}. "
            "A GM can choose others with /campaign setup rules."
        )
    return standard_file(f"rules/{name}")


@cache
def standard_rules(name: str) -> RuleFile:
    return read_rules(standard_rules_text(name))


def read_rules(text: str) -> RuleFile:
    """A rules file, or a refusal that says what is wrong in it."""
    return RuleFile(parse_toml(text))


def _effects(rules: Iterable[Rule]) -> Iterator[Effect]:
    return (effect for rule in rules for effect in rule.effects)


def _with_named_effects(rule: Rule) -> Rule:
    named = [
        structs.replace(each, name=each.name or rule.name) for each in rule.effects
    ]
    return structs.replace(rule, effects=tuple(named))


def _topics(file: _File) -> set[Topic]:
    """The topics that a file has anything on."""
    found = {_EMBED_OF.get(each.topic, each.topic) for each in _effects(file.rules)}
    found.update(file.usual)
    if file.tracking:
        found.add("tracking")
    if file.sailing:
        found.add("movement")
    return {topic for topic in TOPICS if topic in found}


def _check_placeholders(file: _File) -> None:
    """Refuse a name in braces that would be shown as it stands."""
    by_terrain = [set(file.terrains.get(terrain, ())) for terrain in TERRAINS]
    everywhere = set.intersection(*by_terrain)

    def check(where: str, text: str, *own_names: str) -> None:
        for name in _PLACEHOLDER.findall(text):
            if name in everywhere or name in own_names:
                continue
            for terrain, names in zip(TERRAINS, by_terrain, strict=True):
                if name not in names and name in set.union(*by_terrain):
                    raise Refusal(f"In terrains: {terrain} has no {quoted(name)}.")
            known = [f"{{{each}}}" for each in sorted({*everywhere, *own_names})]
            raise Refusal(
                f"In {where}: unknown name {quoted(f'{{{name}}}')}. "
                f"{advice(name, known)}."
            )

    for topic, text in file.usual.items():
        check(f"usual, {topic}", text)
    for rule in file.rules:
        where = f"rules, row {rule.name}"
        for effect in rule.effects:
            own = ["dc"] if effect.topic == "exposure" else []
            forms: list[Effect | WithGear] = [effect, *effect.by_gear.values()]
            for each in forms:
                for words in (each.text, each.brief, each.outcome):
                    check(where, words or "", *own)
                check(where, each.owed or "", "dc", "times", "s")
    if file.tracking:
        check("tracking", file.tracking.check, "dc")
        for step in file.tracking.steps:
            check(f"tracking, row {step.name}", step.check, "dc")
