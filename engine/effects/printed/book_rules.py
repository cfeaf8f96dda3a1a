"""Going by the book: each system's own printed effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec import structs

from engine.effects.model import Effects, Note, Terms, worst
from engine.effects.printed.carpet import CarpetRule
from engine.effects.printed.printed_effects import PrintedEffects, WindEffects
from engine.weather.conditions import Condition
from engine.weather.span import WeatherSpan


@dataclass(frozen=True)
class BookRules:
    """Rules by which weather has the effects of the file that it came from."""

    printed: Mapping[str, PrintedEffects]  # by tables id

    def terms(self, span: WeatherSpan) -> Terms:
        return self.printed[span.table.tables_id].terms

    def effects(self, span: WeatherSpan) -> Effects:
        """The worst of the weather, the wind and any revealed hazard."""
        return worst(self._causes(span))

    def notes(
        self, span: WeatherSpan, minute: int, unrevealed: Sequence[Condition] = ()
    ) -> list[Note]:
        """The rules in words that hold at a minute, with those of secret hazards."""
        notes = list(self.effects(span).notes)
        if winds := self._winds(span):
            if not winds.row(span.wind or 0):
                notes += winds.calm
            notes += winds.always
        for hazard in unrevealed:
            notes += self.notes_on(hazard)

        holding = [_worded(note, span) for note in notes if _holds(note, span, minute)]
        distinct = {(note.name, note.text): note for note in holding}
        return list(distinct.values())

    def notes_on(self, condition: Condition) -> Sequence[Note]:
        return self.effects_of(condition).notes

    def carpet(self, span: WeatherSpan) -> CarpetRule | None:
        winds = self._winds(span)
        return winds.carpet if winds else None

    def _causes(self, span: WeatherSpan) -> list[Effects]:
        """The effects of the weather, of any revealed hazard, and of a high wind."""
        causes = [self.effects_of(span.condition)]
        if span.companion:
            causes.append(self.effects_of(span.companion))
        for hazard in span.hazards:
            causes.append(self.effects_of(hazard.condition))
        winds = self._winds(span)
        if winds and span.wind and (high_wind := winds.row(span.wind)):
            causes.append(high_wind)
        return causes

    def effects_of(self, condition: Condition) -> Effects:
        return self.printed[condition.tables_id].of(condition.name)

    def _winds(self, span: WeatherSpan) -> WindEffects | None:
        return self.printed[span.table.tables_id].wind


def _holds(note: Note, span: WeatherSpan, minute: int) -> bool:
    if note.on_land and span.terrain == "sea":
        return False
    if note.topic == "sea" and span.terrain not in ("sea", "coast"):
        return False
    if note.above_wind is not None:
        excess = (span.wind or 0) - note.above_wind
        # A danger that goes by steps of wind is nothing until the first is reached.
        if excess <= 0 or excess < note.per_wind:
            return False
    return not note.by_day or span.sun.is_up(minute)


def _worded(note: Note, span: WeatherSpan) -> Note:
    """A note with the words and figures for this weather."""
    inches = span.detail * note.inches_per_detail
    size = f"{inches:g} {'inch' if inches == 1 else 'inches'}"

    def filled(text: str) -> str:
        return text.replace("{size}", size).replace("{detail}", str(span.detail))

    brief = note.brief
    if span.terrain == "sea":
        brief = note.brief_at_sea or brief
    return structs.replace(note, text=filled(note.text), brief=filled(brief))
