"""The buttons of a journey, and the replies that `/weather travel` shares with them."""

from dataclasses import replace

import discord

from cogs import shared_handlers
from cogs.client import Interaction
from cogs.render import buttons, travel_text
from cogs.render.gm import panel
from cogs.render.gm.journeys import ask_which_place, preview_message
from cogs.render.public import announcements
from cogs.replying.reply import Reply
from engine.usecases.play import journeys
from engine.usecases.play.journeys import NearMiss, Travelled
from engine.usecases.play.travel_orders import Order, TravelOptions
from engine.usecases.setup.parties import give_gear

_RENDERERS = journeys.Renderers(announcements.announcement, announcements.journey)


async def preview(reply: Reply, options: TravelOptions) -> None:
    result = await journeys.preview(reply.app, reply.caller, options)
    if isinstance(result, NearMiss):
        reply.private(ask_which_place(result))
    else:
        reply.private(preview_message(result))


async def call_off(reply: Reply) -> None:
    now = await journeys.call_off(reply.app, reply.caller)
    reply.private(panel.panel_message(now, ["The journey is called off."]))


async def preview_place(
    reply: Reply, interaction: Interaction, action: buttons.PreviewJourney
) -> None:
    order = Order.from_text(
        action.order, _town(interaction) if action.to_the_town else ""
    )
    result = await journeys.preview_order(
        reply.app, reply.caller, order, revision=action.revision
    )
    reply.private(preview_message(result))


async def preview_in_gear(
    reply: Reply, interaction: Interaction, action: buttons.GiveGearForJourney
) -> None:
    order = Order.from_text(action.order, _town(interaction))
    await give_gear(reply.app, reply.caller, action.gear, revision=action.revision)
    reply.caller.answer.to_show = None  # the journey will give them a new card
    result = await journeys.preview_order(reply.app, reply.caller, order, revision=None)
    reply.private(preview_message(result))


async def travel(
    reply: Reply, interaction: Interaction, action: buttons.Travel
) -> None:
    order = Order.from_text(action.order, _town(interaction))
    result = await journeys.travel(
        reply.app,
        reply.caller,
        _RENDERERS,
        order,
        action.how_far,
        revision=action.revision,
    )
    if isinstance(result, Travelled):
        progress = travel_text.progress(result.log, result.destination)
        result = replace(result.advanced, notes=[progress])
    shared_handlers.tell_of_advance(reply, result)


async def wait_it_out(reply: Reply, action: buttons.WaitItOut) -> None:
    result = await journeys.wait_it_out(
        reply.app,
        reply.caller,
        announcements.announcement,
        revision=action.revision,
        time_shown=action.time_shown,
    )
    shared_handlers.tell_of_advance(reply, result)


def _town(interaction: Interaction) -> str:
    """The name that the pressed message's Cancel button carries."""
    rows = interaction.message.components if interaction.message else []
    for row in rows:
        for control in row.children if isinstance(row, discord.ActionRow) else []:
            action = buttons.action_with_id(control.custom_id or ":")
            if isinstance(action, buttons.StayHere):
                return action.town
    return ""
