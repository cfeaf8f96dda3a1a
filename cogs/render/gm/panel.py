"""What the GM is shown behind the screen. All of it is sent in private."""

from collections.abc import Sequence

from cogs.render import weather_text
from cogs.render.message import (
    Button,
    Message,
    channel_mention,
    embed,
    joined,
    note,
    row,
    user_mention,
)
from engine.campaign import overrides
from engine.campaign.hazards import revealable
from engine.campaign.state import Encounter
from engine.common.clock import DAY, length_of_time
from engine.common.text import counted, name_tag, sentence, tag
from engine.usecases.advances import Advanced, Proposal, Undo
from engine.usecases.app import Visit
from engine.usecases.gm_queries import Forecast, Why, Year
from engine.usecases.set_weather import HAZARD_DAYS_AHEAD, Laid
from engine.views.workings import Rolled, Working
from engine.weather.span import Stretch

_HAZARDS_SHOWN, _OVERRIDES_SHOWN = 4, 10  # a message has five rows of buttons
CANCEL = Button("Cancel", "cancel")


def panel(visit: Visit, *lines: str | None, more: Sequence[Button] = ()) -> Message:
    """Enough to run a game without typing."""
    party, revision = visit.party, visit.revision
    time = visit.timekeeper(party.region, party.clock)
    turn = min(("dawn", "dusk"), key=time.later)
    whose = f"{party.name} · " if len(visit.campaign.live_parties) > 1 else ""
    buttons = [
        Button("+1 hour", "advance", (revision, "1h")),
        Button(turn.title(), "advance", (revision, turn)),
        Button("+1 day", "advance", (revision, "1d")),
        Button("Forecast", "forecast"),
        Button("Undo", "undo", (revision, "ask")),
    ]
    return Message(
        [embed(f"🎲 {whose}{visit.dates.moment(party.clock)}", lines)], [buttons, more]
    )


def advanced(result: Advanced) -> Message:
    visit, met = result.visit, result.met
    lines = [
        joined("Players are told in ", channel_mention(visit.posts[0][0]), ".")
        if visit.posts
        else None,
        row("Stopped early:", result.stopped_by) if result.stopped_by else None,
        row(f"{counted(len(met), 'hazard')} on the way,", "unknown to the players:")
        if met
        else None,
        *(
            _hazard(visit, encounter, brief=len(met) > 1)
            for encounter in met[-_HAZARDS_SHOWN:]
        ),
        wild(result.wild),
    ]
    more = [Button("Hazards", "hazards", style="primary")] * bool(met) + [
        tame_button(visit, visit.party.region)
    ] * bool(result.wild)
    return panel(visit, *lines, more=more)


def wild(line: str | None) -> str | None:
    return line and row("Wild weather.", f"{line} The tamed house rules calm it.")


def tame_button(visit: Visit, region: int) -> Button:
    return Button(
        "Use tamed rules",
        "tame",
        (name_tag(visit.campaign.regions[region].label),),
        "primary",
    )


def proposal(asked: Proposal) -> Message:
    visit, party = asked.visit, asked.visit.party
    lines = [
        row("From", visit.dates.moment(party.clock)),
        row("To", visit.dates.moment(asked.target)),
        "It will stop early at severe weather or a hazard." if asked.stop else None,
    ]
    confirm = Button(
        "Confirm", "confirm", (visit.revision, asked.target, int(asked.stop)), "primary"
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
            result.visit,
            joined("Undid ", what),
            "Its announcement is withdrawn." if result.withdrawn else None,
        )
    confirm = Button("Confirm", "undo", (result.visit.revision, "confirmed"), "danger")
    return Message(
        [embed("Undo someone else's change?", [joined("The latest is ", what)])],
        [[confirm, CANCEL]],
    )


def _hazard(visit: Visit, encounter: Encounter, *, brief: bool = False) -> str:
    hazard, campaign = encounter.hazard, visit.campaign
    where = (
        f" in {campaign.regions[encounter.region].label}"
        if len(campaign.live_regions) > 1
        else ""
    )
    state = (
        " (revealed)"
        if encounter.verdict == "revealed"
        else " (to come)" * (hazard.start > visit.party.clock)
    )
    when = f"{visit.dates.moment(hazard.start)}{where}, for {length_of_time(hazard.end - hazard.start)}"
    details = (
        ()
        if brief
        else map(campaign.units.prose, (f"{hazard.sight}.", *hazard.secrets))
    )
    return joined(row(f"{hazard.name}{state}", when), *details, between="\n")


def hazards(visit: Visit, found: list[Encounter]) -> Message:
    lines: list[str] = []
    buttons = []
    for number, encounter in enumerate(found[:_HAZARDS_SHOWN], 1):
        handle, name = (tag(encounter.key),), f"{number}: {encounter.hazard.name}"
        lines += [joined(f"({number}) ", _hazard(visit, encounter)), ""]
        can_reveal = revealable(encounter, visit.party)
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


def dangers(visit: Visit, rolled: list[Rolled]) -> Message:
    prose, lines = visit.campaign.units.prose, []
    for each in rolled:
        lines += [
            row(each.danger.name, prose(each.danger.text)),
            f"→ {prose('; '.join(each.results)) or 'nothing happens'}",
            "",
        ]
    title = f"🎲 Dangers from {visit.dates.moment(visit.party.clock, year=False)}"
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
    visit, planted = result.visit, result.overrides
    lines = [
        *weather_text.day_lines(result.stretches, visit.dates, visit.campaign.units),
        "",
        *(
            row("Set", overrides.describe(visit, override))
            for override in planted[:_OVERRIDES_SHOWN]
        ),
        f"…and {len(planted) - _OVERRIDES_SHOWN} more that are set."
        if len(planted) > _OVERRIDES_SHOWN
        else None,
        *(
            _hazard(visit, encounter, brief=True)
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
    visit, override = result.visit, result.override
    return note(
        "Weather set",
        f"{sentence(overrides.describe(visit, override))}.",
        row(
            "It begins as",
            weather_text.headline(result.opening, override.start, visit.campaign.units),
        ),
        *result.notes,
        "Players see nothing of it until then."
        if override.start > visit.party.clock
        else None,
    )


def rerolled(visit: Visit, now: Stretch) -> Message:
    since = visit.dates.moment(visit.campaign.frontier)
    headline = weather_text.headline(now, visit.party.clock, visit.campaign.units)
    return note(
        "🎲 New dice",
        f"They apply from {since}. The past, and any weather you have set, stay.",
        row("Now", headline),
    )


def why(result: Why) -> Message:
    visit = result.visit

    def section(title: str, working: Working) -> list[str]:
        return [row(title, ""), *working.rules, "", *map(sentence, working.rolls), ""]

    lines = (
        section("The tables", result.today)
        if result.today
        else [
            "These hours were rolled before the dice, place, date or tables changed. They stand as they were."
        ]
    )
    if result.began:
        lines += section(
            f"The present spell was rolled on {visit.dates.short(result.began.day)}",
            result.began,
        )
    lines += [
        row("Set on top", overrides.describe(visit, override))
        for override in result.overrides
    ]
    footer = "Dice are as printed, so their totals are in the tables' own units. The rules pages list the rulings."
    return Message(
        [
            embed(
                f"🔍 Behind {visit.dates.long(visit.party.clock // DAY)}",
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
        return row(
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
