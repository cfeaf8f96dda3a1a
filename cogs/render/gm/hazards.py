"""Hazards with their secrets, and rolls for dangers."""

from cogs.render import buttons
from cogs.render.buttons import Button
from cogs.render.markup import Markup, joined, labelled
from cogs.render.message import PrivateMessage, embed
from engine.campaign.weather.hazards import DAYS_LISTED_AHEAD
from engine.common.clock import length_of_time
from engine.usecases.play.hazards import DangerRolls
from engine.views.gm.hazard_list import HazardList, ListedHazard

MOST_SHOWN = 4  # a message has five rows of buttons


def hazard_list(hazards: HazardList, verdict: str | None = None) -> PrivateMessage:
    """The nearest hazards, each with its buttons, below any verdict just given."""
    lines = [f"{verdict}. /weather undo takes that back.", ""] if verdict else []
    rows = []
    for number, entry in enumerate(hazards.entries[:MOST_SHOWN], start=1):
        lines += [joined(f"({number}) ", hazard_in_full(entry, hazards)), ""]
        rows.append(_verdict_buttons(number, entry))
    rows.append([Button.of("Roll dangers", buttons.RollDangers())])

    if not hazards.entries:
        lines.append(
            f"None is waiting, and none comes in the next {DAYS_LISTED_AHEAD} days."
        )
    elif more := hazards.entries[MOST_SHOWN:]:
        lines.append(f"{len(more)} more will be listed as you deal with these.")
    return PrivateMessage([embed("⚠️ Hazards", lines)], rows)


def _verdict_buttons(number: int, entry: ListedHazard) -> list[Button]:
    name = f"{number}: {entry.hazard.name}"
    row = []
    if entry.can_be_revealed:
        reveal = buttons.RevealHazard(entry.handle)
        row.append(Button.of(f"Reveal {name}", reveal, "primary"))
    row.append(Button.of(f"Dismiss {name}", buttons.DismissHazard(entry.handle)))
    return row


def hazard_heading(entry: ListedHazard, hazards: HazardList) -> Markup:
    """What a hazard is, and when and where."""
    hazard = entry.hazard
    name = hazard.name
    if entry.revealed:
        name += " (revealed)"
    elif entry.to_come:
        name += " (to come)"
    when = hazards.dates.moment(hazard.start)
    if entry.region:
        when += f" in {entry.region}"
    return labelled(name, f"{when}, for {length_of_time(hazard.end - hazard.start)}")


def hazard_in_full(entry: ListedHazard, hazards: HazardList) -> Markup:
    """A hazard's heading, what players would see of it, and its secrets."""
    texts = [f"{entry.hazard.sight}.", *entry.hazard.secrets]
    details = map(hazards.units.convert_text, texts)
    return joined(hazard_heading(entry, hazards), *details, between="\n")


def dangers(rolls: DangerRolls) -> PrivateMessage:
    title = f"🎲 Dangers from {rolls.dates.moment(rolls.now, year=False)}"
    if not rolls.rolled:
        return PrivateMessage(
            [embed(title, ["Nothing in this weather calls for a roll."])]
        )

    convert = rolls.units.convert_text
    lines: list[str] = []
    for rolled in rolls.rolled:
        outcomes = convert("; ".join(rolled.outcomes)) or "nothing happens"
        outcomes = rolls.dates.clock.convert_text(outcomes)
        rule = labelled(rolled.danger.name, convert(rolled.danger.text))
        lines += [rule, f"→ {outcomes}", ""]
    footer = (
        "The next six rolls of each, or an hour's. Asking again gives the same dice."
    )
    return PrivateMessage([embed(title, lines, footer=footer)])
