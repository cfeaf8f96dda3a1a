"""What the GM is shown behind the screen. All of it is sent in private."""

from collections.abc import Sequence

from cogs.render import weather_text
from cogs.render.message import (
    Button,
    Message,
    channel_mention,
    embed,
    joined,
    labelled,
    note,
    user_mention,
)
from engine.campaign import overrides
from engine.campaign.hazards import can_be_revealed
from engine.campaign.state import HazardRecord
from engine.common.clock import DAY, length_of_time
from engine.common.text import capitalised, counted, handle_for, name_handle
from engine.effects.dangers import RolledDanger
from engine.usecases.advances import Advanced, Proposal, Undo
from engine.usecases.app import Request
from engine.usecases.gm_queries import Forecast, Why, Year
from engine.usecases.set_weather import HAZARD_DAYS_AHEAD, Laid
from engine.views.wild_weather import WildWeather
from engine.views.workings import Workings
from engine.weather.span import WeatherSpan

_HAZARDS_SHOWN, _OVERRIDES_SHOWN = 4, 10  # a message has five rows of buttons
CANCEL = Button("Cancel", "cancel")


def panel(request: Request, *lines: str | None, more: Sequence[Button] = ()) -> Message:
    """Enough to run a game without typing."""
    party, revision = request.party, request.revision
    time = request.time_reader(party.region, party.clock)
    turn = min(("dawn", "dusk"), key=time.later)
    whose = f"{party.name} · " if len(request.state.live_parties) > 1 else ""
    buttons = [
        Button("+1 hour", "advance", (revision, "1h")),
        Button(turn.title(), "advance", (revision, turn)),
        Button("+1 day", "advance", (revision, "1d")),
        Button("Forecast", "forecast"),
        Button("Undo", "undo", (revision, "ask")),
    ]
    return Message(
        [embed(f"🎲 {whose}{request.dates.moment(party.clock)}", lines)],
        [buttons, more],
    )


def advanced(result: Advanced) -> Message:
    request, met = result.request, result.met
    lines = [
        joined("Players are told in ", channel_mention(request.posts[0][0]), ".")
        if request.posts
        else None,
        labelled("Stopped early:", result.stopped_by) if result.stopped_by else None,
        labelled(
            f"{counted(len(met), 'hazard')} on the way,", "unknown to the players:"
        )
        if met
        else None,
        *(
            _hazard(request, encounter, brief=len(met) > 1)
            for encounter in met[-_HAZARDS_SHOWN:]
        ),
        wild(result.wild),
    ]
    more = [Button("Hazards", "hazards", style="primary")] * bool(met) + [
        tame_button(request, request.party.region)
    ] * bool(result.wild)
    return panel(request, *lines, more=more)


def wild(line: WildWeather | None) -> str | None:
    return (
        None
        if not line
        else labelled("Wild weather.", f"{line.warning} The tamed house rules calm it.")
    )


def tame_button(request: Request, region: int) -> Button:
    return Button(
        "Use tamed rules",
        "tame",
        (name_handle(request.state.regions[region].label),),
        "primary",
    )


def proposal(asked: Proposal) -> Message:
    request, party = asked.request, asked.request.party
    lines = [
        labelled("From", request.dates.moment(party.clock)),
        labelled("To", request.dates.moment(asked.target)),
        "It will stop early at severe weather or a hazard." if asked.stop else None,
    ]
    confirm = Button(
        "Confirm",
        "confirm",
        (request.revision, asked.target, int(asked.stop)),
        "primary",
    )
    return Message(
        [embed(f"Advance {length_of_time(asked.target - party.clock)}?", lines)],
        [[confirm, CANCEL]],
    )


def undo(result: Undo) -> Message:
    entry = result.entry
    whose = (
        joined("made by ", user_mention(entry.author))
        if entry.author
        else "made by the real-time clock"
    )
    what = joined(f"{entry.summary}, ", whose, ".")
    if result.done:
        return panel(
            result.request,
            joined("Undid ", what),
            "Its announcement is withdrawn." if result.withdrawn else None,
        )
    confirm = Button(
        "Confirm", "undo", (result.request.revision, "confirmed"), "danger"
    )
    return Message(
        [embed("Undo someone else's change?", [joined("The latest is ", what)])],
        [[confirm, CANCEL]],
    )


def _hazard(request: Request, encounter: HazardRecord, *, brief: bool = False) -> str:
    hazard, state = encounter.hazard, request.state
    where = (
        f" in {state.regions[encounter.region].label}"
        if len(state.live_regions) > 1
        else ""
    )
    status = (
        " (revealed)"
        if encounter.verdict == "revealed"
        else " (to come)" * (hazard.start > request.party.clock)
    )
    when = f"{request.dates.moment(hazard.start)}{where}, for {length_of_time(hazard.end - hazard.start)}"
    details = (
        ()
        if brief
        else map(state.units.convert_text, (f"{hazard.sight}.", *hazard.secrets))
    )
    return joined(labelled(f"{hazard.name}{status}", when), *details, between="\n")


def hazards(request: Request, found: list[HazardRecord]) -> Message:
    lines: list[str] = []
    buttons = []
    for number, encounter in enumerate(found[:_HAZARDS_SHOWN], 1):
        handle, name = (
            (handle_for(encounter.key),),
            f"{number}: {encounter.hazard.name}",
        )
        lines += [joined(f"({number}) ", _hazard(request, encounter)), ""]
        can_reveal = can_be_revealed(encounter, request.party)
        buttons.append(
            [Button(f"Reveal {name}", "reveal", handle, "primary")] * can_reveal
            + [Button(f"Dismiss {name}", "dismiss", handle)]
        )
    if len(found) > _HAZARDS_SHOWN:
        lines.append(
            f"{len(found) - _HAZARDS_SHOWN} more will be listed as you deal with these."
        )
    body = embed(
        "⚠️ Hazards",
        lines
        or [f"None is waiting, and none comes in the next {HAZARD_DAYS_AHEAD} days."],
    )
    return Message([body], [*buttons, [Button("Roll dangers", "dangers")]])


def dangers(request: Request, rolled: list[RolledDanger]) -> Message:
    prose, lines = request.state.units.convert_text, []
    for each in rolled:
        lines += [
            labelled(each.danger.name, prose(each.danger.text)),
            f"→ {prose('; '.join(each.outcomes)) or 'nothing happens'}",
            "",
        ]
    title = f"🎲 Dangers from {request.dates.moment(request.party.clock, year=False)}"
    footer = (
        "The next six rolls of each, or an hour's. Asking again gives the same dice."
        if rolled
        else ""
    )
    return Message(
        [
            embed(
                title,
                lines or ["Nothing in this weather calls for a roll."],
                footer=footer,
            )
        ]
    )


def forecast(result: Forecast) -> Message:
    request, planted = result.request, result.overrides
    lines = [
        *weather_text.day_lines(result.spans, request.dates, request.state.units),
        "",
        *(
            labelled("Set", overrides.describe(request, override))
            for override in planted[:_OVERRIDES_SHOWN]
        ),
        f"…and {len(planted) - _OVERRIDES_SHOWN} more that are set."
        if len(planted) > _OVERRIDES_SHOWN
        else None,
        *(
            _hazard(request, encounter, brief=True)
            for encounter in result.hazards[:_HAZARDS_SHOWN]
        ),
    ]
    return Message(
        [
            embed(
                f"🔭 Forecast for {result.region.label}",
                lines,
                footer="Only you can see this, and it will come true.",
            )
        ]
    )


def laid(result: Laid) -> Message:
    request, override = result.request, result.override
    return note(
        "Weather set",
        f"{capitalised(overrides.describe(request, override))}.",
        labelled(
            "It begins as",
            weather_text.headline(result.opening, override.start, request.state.units),
        ),
        *result.notes,
        "Players see nothing of it until then."
        if override.start > request.party.clock
        else None,
    )


def rerolled(request: Request, now: WeatherSpan) -> Message:
    since = request.dates.moment(request.state.latest_clock)
    headline = weather_text.headline(now, request.party.clock, request.state.units)
    return note(
        "🎲 New dice",
        f"They apply from {since}. The past, and any weather you have set, stay.",
        labelled("Now", headline),
    )


def why(result: Why) -> Message:
    request = result.request

    def section(title: str, workings: Workings) -> list[str]:
        return [
            labelled(title, ""),
            *workings.explanation,
            "",
            *map(capitalised, workings.rolls),
            "",
        ]

    lines = (
        section("The tables", result.today)
        if result.today
        else [
            "These hours were rolled before the dice, place, date or tables changed. They stand as they were."
        ]
    )
    if result.began:
        lines += section(
            f"The present spell was rolled on {request.dates.short(result.began.day)}",
            result.began,
        )
    lines += [
        labelled("Set on top", overrides.describe(request, override))
        for override in result.overrides
    ]
    footer = "Dice are as printed, so their totals are in the tables' own units. The rules pages list the rulings."
    return Message(
        [
            embed(
                f"🔍 Behind {request.dates.long(request.party.clock // DAY)}",
                lines,
                footer=footer,
            )
        ]
    )


def climate(year: Year) -> Message:
    def storms(title: str, rates: dict[str, float], severe_days: float) -> str:
        listing = ", ".join(
            f"{name} {rate:.{rate < 10:d}f}" for name, rate in rates.items()
        )
        return labelled(
            title,
            f"{counted(round(severe_days), 'day')} of severe weather a year"
            + (f". Storms a year: {listing}" if listing else ""),
        )

    variants = year.variants or {"In all": year.as_set}
    lines = [
        f"About {sum(month.wet_days for month in year.as_set.months):.0f} wet days a year.",
        "",
        *(
            storms(title, sample.storms, sample.severe_days)
            for title, sample in variants.items()
        ),
    ]
    using = (
        f"The chart is {'tamed' if year.region.place.tamed else 'by the book'}. "
        if year.variants
        else ""
    )
    footer = f"{using}Averages of {counted(year.as_set.years, 'year')}, rolled with dice other than the campaign's."
    return Message(
        [embed(f"📈 The climate of {year.region.label}", lines, footer=footer)]
    )
