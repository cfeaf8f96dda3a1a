"""What each button does. Anyone may press any, so each use case checks the presser."""

from dataclasses import replace
from typing import assert_never

from cogs import shared_handlers
from cogs.callers import require_open_channel
from cogs.client import Interaction
from cogs.components import journeys, panel_forms, start
from cogs.components.forms import chosen_in
from cogs.render import buttons
from cogs.render.gm import forecast, panel
from cogs.render.gm.setup import backups as backup_messages
from cogs.render.gm.true_month import true_month_message
from cogs.render.help import help_message
from cogs.render.message import note
from cogs.render.public import announcements
from cogs.render.public.card import packed_card
from cogs.render.public.effects import effects
from cogs.render.public.month import month_message
from cogs.render.travel_text import GEAR_NAMES
from cogs.replying.reply import Reply
from engine.campaign.gms import Gms
from engine.common.errors import Refusal
from engine.usecases.ask import gm_queries, months, player_queries
from engine.usecases.play import advances, hazards
from engine.usecases.play.foretelling import foretell
from engine.usecases.play.questions import check_unanswered
from engine.usecases.play.show_players import show_players
from engine.usecases.play.travel_orders import TravelOptions
from engine.usecases.play.undo import undo
from engine.usecases.request import StaleButton
from engine.usecases.server import backups, forget
from engine.usecases.setup.parties import give_gear
from engine.views.public.player_view import Question


async def handle(interaction: Interaction, custom_id: str) -> None:
    """Answer a use of the button, menu or form with this id."""
    action = buttons.action_with_id(custom_id)
    in_place = action is not None and _answers_in_place(action, interaction)
    for_a_form = isinstance(action, buttons.OpenStartForm | buttons.OpenPanelForm)
    async with Reply(interaction, in_place=in_place, for_a_form=for_a_form) as reply:
        if not isinstance(action, buttons.OpenStart):
            campaign = buttons.separate_campaign_of(custom_id) or reply.caller.guild
            reply.caller = replace(reply.caller, campaign=campaign)
        if action and not action.works_anywhere:
            require_open_channel(reply.caller, reply.app)
        match action:
            case buttons.ShowTopic():
                await _show_topic(reply, action)
            case buttons.ShowMonth():
                await _show_month(reply, action)
            case buttons.ShowTrueMonth():
                await _show_true_month(reply, action)
            case buttons.AdvanceBy() | buttons.Undo():
                await _use_panel(reply, action)
            case buttons.OpenPanelForm():
                await panel_forms.open_form(reply, interaction, action)
            case buttons.SubmitPanelForm():
                await panel_forms.submit_form(reply, interaction, action)
            case buttons.ChooseHelp():
                found = await player_queries.help_pages(reply.app, reply.caller)
                reply.private(help_message(found, chosen_in(interaction)))
            case buttons.ConfirmAdvance():
                await _confirm_advance(reply, action)
            case buttons.PreviewJourney():
                await journeys.preview_place(reply, interaction, action)
            case buttons.Travel():
                await journeys.travel(reply, interaction, action)
            case buttons.GoOn():
                await journeys.preview(reply, TravelOptions())
            case buttons.WaitItOut():
                await journeys.wait_it_out(reply, action)
            case buttons.GiveGear():
                await _give_gear(reply, action)
            case buttons.GiveGearForJourney():
                await journeys.preview_in_gear(reply, interaction, action)
            case buttons.OpenForetelling():
                now = await gm_queries.panel(reply.app, reply.caller)
                reply.private(forecast.ask_to_foretell(now))
            case buttons.Foretell():
                await _foretell(reply, action)
            case buttons.ShowForecast():
                await shared_handlers.show_forecast(reply)
            case buttons.ShowHazards():
                await shared_handlers.show_hazards(reply)
            case buttons.RollDangers():
                await shared_handlers.show_dangers(reply)
            case buttons.RevealHazard():
                await _reveal(reply, action)
            case buttons.DismissHazard():
                await hazards.dismiss(reply.app, reply.caller, action.handle)
                await shared_handlers.show_hazards(reply, "Dismissed")
            case buttons.ConfirmImport():
                await _import(reply, action, interaction)
            case buttons.ConfirmDelete():
                await _delete(reply, action)
            case buttons.ConfirmNew():
                await shared_handlers.start_campaign(
                    reply, action.name, _gms(action), action.scope, confirmed=True
                )
            case buttons.ConfirmClaim():
                await shared_handlers.claim(
                    reply, action.name, action.scope, confirmed=True
                )
            case buttons.ConfirmForget():
                await _forget(reply, action)
            case buttons.Cancel() | buttons.StayHere():
                if action.revision is not None:
                    await check_unanswered(reply.app, reply.caller, action.revision)
                reply.private(note("Cancelled", "That button changed nothing."))
            case buttons.ShowPlayers():
                await _show_players(reply, action)
            case buttons.OpenStart():
                await start.open_start(reply)
            case buttons.ChooseForStart():
                await start.choose(reply, interaction, action)
            case buttons.OpenStartForm():
                await start.open_form(reply, interaction)
            case buttons.SubmitStartForm():
                await start.submit_form(reply, interaction)
            case buttons.KeepStart():
                await start.keep(reply, interaction, action)
            case None:
                raise Refusal(
                    "That button is from another version of me, so it did nothing. "
                    "Use its command again for a new one."
                )
            case _:
                assert_never(action)


def _answers_in_place(action: buttons.Action, interaction: Interaction) -> bool:
    if action.replaces_a_private_message:
        pressed = interaction.message
        return pressed is not None and pressed.flags.ephemeral
    return action.replaces_its_message


async def _show_topic(reply: Reply, action: buttons.ShowTopic) -> None:
    view = await player_queries.today_for_button(reply.app, reply.caller, action.region)
    reply.private(effects(view, action.topic, Question()))


async def _show_month(reply: Reply, action: buttons.ShowMonth) -> None:
    view = await months.month_with(reply.app, reply.caller, action.day)
    reply.private(await reply.draw(month_message, view))


async def _show_true_month(reply: Reply, action: buttons.ShowTrueMonth) -> None:
    month = await months.true_month_with(reply.app, reply.caller, action.day)
    reply.private(await reply.draw(true_month_message, month))


async def _use_panel(reply: Reply, action: buttons.AdvanceBy | buttons.Undo) -> None:
    """Advance or undo. A panel whose time is wrong gives way to a fresh one."""
    try:
        if isinstance(action, buttons.AdvanceBy):
            await _advance(reply, action)
        else:
            await _undo(reply, action)
    except StaleButton as stale:
        fresh = await gm_queries.panel(reply.app, reply.caller)
        reply.private(panel.panel_message(fresh, [f"{stale} These are up to date."]))


async def _advance(reply: Reply, action: buttons.AdvanceBy) -> None:
    result = await advances.advance(
        reply.app,
        reply.caller,
        announcements.announcement,
        action.duration,
        revision=action.revision,
        time_shown=action.time_shown,
    )
    shared_handlers.tell_of_advance(reply, result)


async def _undo(reply: Reply, action: buttons.Undo) -> None:
    confirmed = action.stage == "confirmed"
    result = await undo(
        reply.app,
        reply.caller,
        revision=action.revision,
        time_shown=action.time_shown,
        confirmed=confirmed,
    )
    shared_handlers.tell_of_undo(reply, result)


async def _confirm_advance(reply: Reply, action: buttons.ConfirmAdvance) -> None:
    result = await advances.confirm(
        reply.app,
        reply.caller,
        announcements.announcement,
        revision=action.revision,
        target=action.target,
        stop=action.stop,
    )
    shared_handlers.tell_of_advance(reply, result)


async def _give_gear(reply: Reply, action: buttons.GiveGear) -> None:
    now = await give_gear(reply.app, reply.caller, action.gear)
    line = f"From now on they have {GEAR_NAMES[action.gear]}. /party edit changes that."
    reply.private(panel.panel_message(now, [line]))


async def _foretell(reply: Reply, action: buttons.Foretell) -> None:
    result = await foretell(
        reply.app,
        reply.caller,
        announcements.foretelling,
        days=action.days,
        truly=action.truly,
        revision=action.revision,
    )
    reply.private(forecast.foretold(result))


async def _show_players(reply: Reply, action: buttons.ShowPlayers) -> None:
    shown = await show_players(
        reply.app,
        reply.caller,
        packed_card,
        revision=action.revision,
    )
    reply.private(panel.after_showing(shown.panel, shown.posted_in))


async def _reveal(reply: Reply, action: buttons.RevealHazard) -> None:
    await hazards.reveal(
        reply.app, reply.caller, announcements.revelation, action.handle
    )
    await shared_handlers.show_hazards(reply, "Revealed to the players")


async def _import(
    reply: Reply, action: buttons.ConfirmImport, interaction: Interaction
) -> None:
    question = interaction.message
    if not question or not question.attachments:
        raise Refusal("I no longer have that file. Run /campaign import again.")
    file = question.attachments[0]
    result = await backups.restore(
        reply.app, reply.caller, reply.channels, action.revision, file
    )
    reply.private(backup_messages.imported(result))


async def _delete(reply: Reply, action: buttons.ConfirmDelete) -> None:
    result = await backups.delete(
        reply.app, reply.caller, action.revision, everything=action.everything
    )
    reply.private(backup_messages.deleted(result))


def _gms(action: buttons.ConfirmNew) -> Gms:
    return Gms(role=action.gm) if action.gm_is_a_role else Gms(members=(action.gm,))


async def _forget(reply: Reply, action: buttons.ConfirmForget) -> None:
    result = await forget.forget(
        reply.app, reply.caller, revision=action.revision, first_day=action.first_day
    )
    reply.private(backup_messages.forgotten(result))
