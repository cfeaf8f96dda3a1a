"""Staging weather under a game's rules, and reading what players are then told."""

from cogs.render.public.card import card_embed
from cogs.render.public.effects import effects
from engine.effects.ground.model import BARE
from engine.effects.travel.distance import Distance
from engine.systems.place import Place
from engine.views.public.player_view import Question
from tests.support.campaigns import all_day, staged_view


def under(rules, condition="Clear", *, wind=5, elevation=0, ground=BARE, **options):
    """A view of some weather that has held since midnight. It is 07:00 unless told."""
    place = Place(elevation=elevation, tamed=True)
    options = {"now": "07:00", "place": place} | options
    return staged_view(
        all_day(condition, wind=wind), rules=rules, ground=ground, **options
    )


def rows(view):
    """The text of each of the card's labelled rows, by its label."""
    lines = card_embed(view)["description"].splitlines()
    pairs = [line[2:].split("** ", 1) for line in lines if line.startswith("**")]
    return dict(pairs)


def told(view, topic=None, *, pace=None, **question):
    """The text of the effects, without its bold type."""
    asked = Question(pace=pace and Distance(pace), **question)
    embeds = effects(view, topic, asked).embeds
    return "\n".join(each["description"] for each in embeds).replace("**", "")


def applying(view):
    """The name of each rule that has an effect."""
    return {note.name.lower() for note in view.notes}


def owed(view, *, hours):
    """What the GM is told is owed for the last so many hours."""
    return [
        each.owed for each in view.endured(since=view.now - hours * 60) if each.owed
    ]
