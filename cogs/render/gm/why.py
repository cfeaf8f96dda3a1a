"""The dice, table rows and rulings behind today."""

from cogs.render.gm.inventions import why_line
from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, embed
from engine.common.clock import ClockFace
from engine.common.text import capitalised
from engine.usecases.ask.gm_queries import Why
from engine.views.gm.dice_workings import Workings

_FOOTER = (
    "Dice are as printed, so their totals are in the tables' own units. "
    "The rules pages list the rulings."
)


def why_message(why: Why) -> PrivateMessage:
    clock = why.dates.clock
    if why.today:
        lines = _lines(why.today, clock)
    else:
        lines = [
            "These hours were rolled before the dice, place, date or tables changed. "
            "They stand as they were."
        ]
    lines += [why_line(each, clock) for each in why.inventions]
    lines += [labelled("Set on top", each) for each in why.overrides]
    footer = _FOOTER if why.today and why.today.rolls else ""
    embeds = [embed(f"🔍 Behind {why.dates.long(why.day)}", lines, footer=footer)]
    if why.earlier:
        title = (
            f"The day's first weather was rolled on {why.dates.short(why.earlier.day)}"
        )
        embeds.append(embed(title, _lines(why.earlier, clock)))
    return PrivateMessage(embeds)


def _lines(workings: Workings, clock: ClockFace) -> list[str]:
    rolls = [capitalised(roll) for roll in workings.rolls]
    return [
        clock.convert_text(line) for line in (*workings.explanation, "", *rolls, "")
    ]
