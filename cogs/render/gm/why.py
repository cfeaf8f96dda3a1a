"""The dice, table rows and rulings behind today."""

from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, embed
from engine.common.text import capitalised
from engine.usecases.gm_queries import Why
from engine.views.dice_workings import Workings

_FOOTER = (
    "Dice are as printed, so their totals are in the tables' own units. "
    "The rules pages list the rulings."
)


def why_message(why: Why) -> PrivateMessage:
    if why.today:
        lines = _section("The tables", why.today)
    else:
        lines = [
            "These hours were rolled before the dice, place, date or tables changed. "
            "They stand as they were."
        ]
    if why.spell_began:
        day = why.dates.short(why.spell_began.day)
        lines += _section(f"The present spell was rolled on {day}", why.spell_began)
    lines += [labelled("Set on top", each) for each in why.overrides]
    title = f"🔍 Behind {why.dates.long(why.day)}"
    return PrivateMessage([embed(title, lines, footer=_FOOTER)])


def _section(title: str, workings: Workings) -> list[str]:
    rolls = [capitalised(roll) for roll in workings.rolls]
    return [labelled(title, ""), *workings.explanation, "", *rolls, ""]
