"""Effects in short, plain words. None is an effect that there is no need to mention."""

from collections import defaultdict
from collections.abc import Iterable

from cogs.render.markup import labelled
from engine.common.text import fraction, listed, signed
from engine.common.units import LENGTH, Units
from engine.effects.model import IMPOSSIBLE, Effects, Note, Terms

# In the order of `Speeds`.
WAYS = ("on foot", "mounted", "by cart")
_WAYS_AS_NOUNS = ("travel on foot", "riding", "carts")


def speed(share: float, terms: Terms) -> str:
    if share == 0:
        return "impossible"
    if share == 1:
        return "full speed"
    text = f"{fraction(share)} speed"
    if terms.movement_points:
        text += f" ({1 / share:.3g} times the movement points)"
    return text


def movement(effects: Effects, terms: Terms) -> str | None:
    """Every way of travelling that is slowed, grouped by speed, the fastest first."""
    if not any(effects.move):
        return "no travel is possible"
    parts = []
    for share in sorted(set(effects.move) - {1}, reverse=True):
        positions = [
            position for position, each in enumerate(effects.move) if each == share
        ]
        if share == 0:
            parts.append(f"no {listed((_WAYS_AS_NOUNS[n] for n in positions), 'or')}")
        else:
            ways = listed((WAYS[n] for n in positions), "or")
            parts.append(f"{speed(share, terms)} {ways}")
    return "; ".join(parts) or None


def reach(share: float) -> str:
    """How much is left of a range."""
    if share == 0:
        return "nothing"
    if share == 1:
        return "full range"
    return f"{fraction(share)} range"


def sight(effects: Effects, units: Units) -> str:
    if effects.vision_ft is not None and effects.vision:
        return f"no more than {units.show(LENGTH, effects.vision_ft)}"
    return reach(effects.vision)


def vision(effects: Effects, terms: Terms, units: Units) -> str | None:
    """Ordinary sight and infravision together."""
    uncapped = effects.vision_ft is None
    if uncapped and effects.vision == effects.infravision == 1:
        return None
    ordinary = sight(effects, units)
    if not terms.infravision:
        return f"{ordinary}, encounter distance too"
    if uncapped and effects.infravision == effects.vision:
        return f"{ordinary}, infravision too"
    if effects.infravision == 0:
        return f"{ordinary}; no infravision"
    return f"{ordinary}; infravision {reach(effects.infravision)}"


def penalty(percent: int) -> str:
    if percent <= IMPOSSIBLE:
        return "impossible"
    if percent == 0:
        return "no penalty"
    return f"{signed(percent)}%"


def tracking(effects: Effects, so_far: int) -> str | None:
    """The present penalty. For one that grows by the turn, that is `so_far`."""
    if effects.tracking_per_turn and effects.tracking > IMPOSSIBLE:
        rate = f"{signed(effects.tracking_per_turn)}% every 10 minutes"
        if so_far <= IMPOSSIBLE:
            return f"older tracks are washed out ({rate})"
        if so_far:
            return f"{signed(so_far)}% so far ({rate})"
        return rate
    if effects.tracking:
        return penalty(effects.tracking)
    return None


def lost(effects: Effects) -> str | None:
    if effects.lost_mounted > effects.lost:
        return f"+{effects.lost}% (+{effects.lost_mounted}% mounted)"
    if effects.lost:
        return f"+{effects.lost}%"
    return None


def missiles(effects: Effects) -> str | None:
    if effects.missile_range == 0:
        return "impossible"
    parts = []
    if effects.missile_range < 1:
        parts.append(reach(effects.missile_range))
    if effects.missile_hit:
        parts.append(f"{signed(effects.missile_hit)} to hit")
    return ", ".join(parts) or None


def combat(effects: Effects) -> str | None:
    parts = []
    if at_range := missiles(effects):
        parts.append(f"missiles {at_range}")
    if effects.melee_hit:
        parts.append(f"non-magical weapons {signed(effects.melee_hit)} to hit")
    return "; ".join(parts) or None


def notes_by_name(notes: Iterable[Note], units: Units) -> list[str]:
    """A line for each name, with all that is said under it."""
    texts = defaultdict(list)
    for note in notes:
        texts[note.name].append(units.convert_text(note.text))
    return [labelled(name, " ".join(sentences)) for name, sentences in texts.items()]
