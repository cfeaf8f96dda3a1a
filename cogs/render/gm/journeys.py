"""A journey's preview, and the question about a place that is spelt like a region."""

from cogs.render import buttons, travel_text
from cogs.render.buttons import Button
from cogs.render.gm.owed import in_brief, owed_lines
from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, embed
from engine.calendar.dates import Dates
from engine.campaign.advance import Trouble
from engine.common import limits
from engine.common.clock import length_of_time
from engine.common.errors import quoted
from engine.common.text import capitalised, join_present
from engine.effects.travel.hours import MarchingHours
from engine.usecases.play.journeys import HowFar, NearMiss, Preview
from engine.weather.compass import point_of

_DAYS_IN_AN_EMBED = 8


def ask_which_place(question: NearMiss) -> PrivateMessage:
    revision = question.revision
    town = question.to_town.town or ""
    to_region = buttons.PreviewJourney(revision, False, question.to_region.as_text())
    to_town = buttons.PreviewJourney(revision, True, question.to_town.as_text())
    row = [
        Button.of(f"Yes, {question.region}", to_region, "primary"),
        Button.of(f"No, {town}", to_town),
        Button.of("Cancel", buttons.StayHere(revision, town)),
    ]
    line = (
        f"There is no region called {quoted(town)}. As a place of its own, it would "
        "have the weather of where the party is now, and players would see its name."
    )
    return PrivateMessage([embed(f"Did you mean {question.region}?", [line])], [row])


def preview_message(preview: Preview) -> PrivateMessage:
    """What matters most, and then the days, which are what a long one would lose."""
    log = preview.log
    distance = log.covered if not log.left else log.covered.plus(log.left)
    to = f"to {preview.destination}" if preview.destination else None
    title = join_present(" ", distance.show(log.units), to)
    title = f"{travel_text.ICONS[log.by]} {join_present(': ', preview.party, title)}?"
    lines = [_how(preview), _arrival(preview), _halt(preview)]
    lines += owed_lines(preview.owed, log.units)

    if travel_text.is_too_long_to_list(log):
        days = [embed("On the way", travel_text.summed_up(log))]
    else:
        owed = {
            day: in_brief(rolls, log.units)
            for day, rolls in preview.owed_by_day.items()
        }
        listed = travel_text.day_lines(log, owed)
        days = [embed("Day by day", listed[:_DAYS_IN_AN_EMBED])]
        if rest := listed[_DAYS_IN_AN_EMBED:]:
            days.append(embed("Continued", rest))
    rows = [_buttons(preview), _gear_buttons(preview)]
    return PrivateMessage([embed(title, lines), *days], rows)


def _how(preview: Preview) -> str:
    log = preview.log
    means = capitalised(travel_text.MEANS[log.by])
    if preview.heading is not None:
        means += f", heading {point_of(preview.heading)}"
    elif preview.hours != MarchingHours():
        means += f", {travel_text.marching_hours(preview.hours, log.dates.clock)}"
    pace = travel_text.pace_text(preview.pace, log.by, preview.hours, log.units)
    return f"{means}, at {pace}."


def _arrival(preview: Preview) -> str:
    log = preview.log
    if log.left:
        left = travel_text.to_go(log.left, log.units)
        return labelled(
            f"Not there in {limits.JOURNEY_DAYS} days,",
            f"with {left}. I look no further.",
        )
    when = log.dates.moment(log.spans[-1].end)
    label = "Pressing on, it arrives" if preview.halt else "Arrives"
    return labelled(label, f"{when}, in {length_of_time(log.minutes)}")


def _halt(preview: Preview) -> str | None:
    halt = preview.halt
    if not halt:
        return None
    dates = preview.log.dates
    if preview.can_set_out:
        return labelled(
            "Confirm halts", f"{dates.moment(halt.minute)}, for {halt.name}"
        )
    ends = f"Waiting it out would take over {limits.JOURNEY_DAYS} days."
    if preview.wait:
        ends = end_of_wait(halt.name, preview.wait, dates)
    return labelled("Too deadly to set out:", f"{halt.name}. {ends}")


def end_of_wait(halted_by: str | None, wait: Trouble, dates: Dates) -> str:
    when = dates.moment(wait.minute)
    if wait.name == halted_by:
        return f"It is over by {when}."
    return f"Waiting it out takes until {when}, for {wait.name}."


def _buttons(preview: Preview) -> list[Button]:
    def button(
        label: str, how_far: HowFar, style: buttons.Style = "secondary"
    ) -> Button:
        action = buttons.Travel(preview.revision, how_far, preview.order.as_text())
        return Button.of(label, action, style)

    row = []
    if preview.can_set_out:
        row.append(button("Confirm", "halt", "primary"))
    elif preview.wait:
        row.append(button("Confirm, and wait it out", "wait", "primary"))
    if preview.log.days[1:]:
        row.append(button("One day", "day"))
    if preview.halt:
        row.append(button("Press on regardless", "all", "danger"))
    cancel = buttons.StayHere(preview.revision, preview.order.town or "")
    return [*row, Button.of("Cancel", cancel)]


def _gear_buttons(preview: Preview) -> list[Button]:
    order = preview.order.as_text()
    return [
        Button.of(
            f"They have {travel_text.GEAR_NAMES[gear]}",
            buttons.GiveGearForJourney(preview.revision, gear, order),
        )
        for gear in preview.owed.with_gear
    ]
