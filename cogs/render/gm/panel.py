"""The GM's panel of buttons, and the questions that come before an advance or undo."""

from collections.abc import Sequence

from msgspec import structs

from cogs.render import buttons
from cogs.render.buttons import Button, cancel_button
from cogs.render.gm.hazards import MOST_SHOWN, hazard_heading, hazard_in_full
from cogs.render.gm.journeys import end_of_wait
from cogs.render.gm.owed import gear_buttons, outside_lines, owed_lines
from cogs.render.markup import Markup, channel_mention, joined, labelled, user_mention
from cogs.render.message import Message, PrivateMessage, embed, note
from cogs.render.weather_text import dotted
from engine.common.clock import length_of_time
from engine.common.text import counted
from engine.usecases.play.advances import Advanced, Proposal
from engine.usecases.play.undo import Undone, UndoQuestion
from engine.views.gm.hazard_list import HazardList
from engine.views.gm.panel import Panel

_BUTTONS_IN_A_ROW = 5


def panel_message(
    panel: Panel, lines: Sequence[str], more_buttons: Sequence[Button] = ()
) -> PrivateMessage:
    """The party's clock, with enough buttons to run a game without typing."""
    revision = panel.revision
    time = panel.time_handle
    usual_buttons = [
        Button.of("+1 hour", buttons.AdvanceBy(revision, "1h", time)),
        Button.of(
            panel.next_turn.title(), buttons.AdvanceBy(revision, panel.next_turn, time)
        ),
        Button.of("+1 day", buttons.AdvanceBy(revision, "1d", time)),
        Button.of("Forecast", buttons.ShowForecast()),
        Button.of("Undo", buttons.Undo(revision, "ask", time)),
    ]
    form: buttons.PanelForm = "voyage" if panel.is_at_sea else "journey"
    travel = Button.of("Travel…", buttons.OpenPanelForm(form))
    if panel.is_on_a_journey:
        travel = Button.of("Go on", buttons.GoOn(), "primary")
    set_weather = Button.of("Set weather…", buttons.OpenPanelForm("weather"))
    more_buttons = [travel, set_weather, *more_buttons]
    title = f"🎲 {dotted(panel.party, panel.dates.moment(panel.now))}"
    return PrivateMessage(
        [embed(title, lines)],
        [
            usual_buttons,
            more_buttons[:_BUTTONS_IN_A_ROW],
            more_buttons[_BUTTONS_IN_A_ROW:],
        ],
    )


def offering_to_show(message: Message, revision: int) -> Message:
    """A message with one more button, which posts the party's card."""
    show = Button.of("Show the players", buttons.ShowPlayers(revision), "primary")
    *rows, last = message.buttons or [[]]
    if len(last) == _BUTTONS_IN_A_ROW:
        return structs.replace(message, buttons=[*rows, last, [show]])
    return structs.replace(message, buttons=[*rows, [*last, show]])


def after_showing(panel: Panel, posted_in: int | None) -> PrivateMessage:
    lines = []
    if posted_in:
        lines.append(
            joined("Players are shown the card in ", channel_mention(posted_in), ".")
        )
    return panel_message(panel, lines)


def ask_to_advance(proposal: Proposal) -> PrivateMessage:
    lines: list[str] = [
        labelled("From", proposal.dates.moment(proposal.now)),
        labelled("To", proposal.dates.moment(proposal.target)),
    ]
    if proposal.stop:
        lines.append("It will stop early at severe weather or a hazard.")
    title = f"Advance {length_of_time(proposal.target - proposal.now)}?"
    action = buttons.ConfirmAdvance(proposal.revision, proposal.target, proposal.stop)
    confirm = Button.of("Confirm", action, "primary")
    return PrivateMessage(
        [embed(title, lines)], [[confirm, cancel_button(proposal.revision)]]
    )


def record_of_advance(result: Advanced) -> PrivateMessage:
    """What a used question or panel becomes, when a new panel follows it."""
    return note(_advanced(result))


def lost_reply(result: Advanced) -> str:
    """For a GM who saw no answer, and so may have tried again."""
    now = result.panel.dates.moment(result.panel.now)
    return (
        f"My reply to an advance was lost, but time did move on, to {now}. "
        "If you repeated it, /weather undo takes the repeat back."
    )


def _advanced(result: Advanced) -> str:
    return f"Advanced {length_of_time(result.minutes)}"


def after_advance(result: Advanced) -> PrivateMessage:
    report = result.report
    lines = list(result.notes)
    more_buttons = []
    if result.posted_in:
        lines.append(
            joined(
                f"{_advanced(result)}. Players are told in ",
                channel_mention(result.posted_in),
                ".",
            )
        )
    if report.stopped_by:
        lines.append(labelled("Stopped early:", report.stopped_by))
    if report.wait:
        panel = result.panel
        lines.append(end_of_wait(report.stopped_by, report.wait, panel.dates))
        wait = buttons.WaitItOut(panel.revision, panel.time_handle)
        more_buttons.append(Button.of("Wait it out", wait))
    lines += owed_lines(report.owed, report.met.units)
    lines += outside_lines(report.outside, report.met.units)
    more_buttons += gear_buttons(report.owed)
    if report.met.entries:
        lines += _hazards_met(report.met)
        more_buttons.append(Button.of("Hazards", buttons.ShowHazards(), "primary"))
    if report.is_a_first_try:
        lines.append("These are the default place, game and calendar.")
        more_buttons.append(buttons.start_button())
    return panel_message(result.panel, lines, more_buttons)


def _hazards_met(met: HazardList) -> list[str]:
    count = counted(len(met.entries), "hazard")
    describe = hazard_in_full if len(met.entries) == 1 else hazard_heading
    return [
        labelled(f"{count} on the way,", "unknown to the players:"),
        *(describe(entry, met) for entry in met.entries[-MOST_SHOWN:]),
    ]


def ask_to_undo(question: UndoQuestion) -> PrivateMessage:
    line = joined("The latest is ", _change(question.summary, question.author))
    confirm = Button.of(
        "Confirm", buttons.Undo(question.revision, "confirmed"), "danger"
    )
    title = "Undo this change?" if question.is_own else "Undo someone else's change?"
    if question.other_party:
        title = f"Undo a change made for {question.other_party}?"
    return PrivateMessage(
        [embed(title, [line])],
        [[confirm, cancel_button(question.revision)]],
    )


def after_undo(undone: Undone) -> PrivateMessage:
    lines: list[str] = [joined("Undid ", _change(undone.summary, undone.author))]
    if undone.had_announcement:
        lines.append("Its announcement is being withdrawn.")
    return panel_message(undone.panel, lines)


def _change(summary: str, author: int | None) -> Markup:
    who = user_mention(author) if author else "the real-time clock"
    return joined(f"{summary}, made by ", who, ".")
