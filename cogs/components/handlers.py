"""What each button does. Anyone may press any button, so every use case checks the presser again."""

from typing import cast

from cogs.client import Interaction
from cogs.render import charts
from cogs.render.gm import panel, settings
from cogs.render.message import note
from cogs.render.public import announcements, effects
from cogs.reply import Reply
from engine.common.errors import Refusal
from engine.effects.model import Topic
from engine.usecases import advances, backups, gm_queries, player_queries, set_weather
from engine.usecases import settings as setting_up
from engine.usecases.app import Stale
from engine.views.player_view import Question


def tell_of_advance(
    reply: Reply, result: advances.Advanced | advances.Proposal
) -> None:
    if isinstance(result, advances.Proposal):
        reply.private(panel.proposal(result))
    else:
        reply.announce(result.unposted)
        reply.private(panel.advanced(result))


async def show_forecast(reply: Reply, days: int, region: str | None) -> None:
    result = await gm_queries.forecast(reply.app, reply.caller, days, region)
    request = result.request
    chart = await reply.chart(
        charts.meteogram,
        result.spans,
        request.dates,
        request.state.units,
        request.party.clock,
    )
    reply.private(panel.forecast(result).with_chart(*chart))


async def _fresh_panel(reply: Reply, stale: Stale) -> None:
    reply.private(
        panel.panel(
            await reply.app.look_as_gm(reply.caller),
            f"{stale} These are up to date.",
        )
    )


async def topic(interaction: Interaction, name: str, region_tag: str) -> None:
    async with Reply(interaction) as reply:
        view = await player_queries.tagged(reply.app, reply.caller, region_tag)
        reply.private(effects.effects(view, cast(Topic, name), Question()))


async def advance(interaction: Interaction, revision: str, duration: str) -> None:
    async with Reply(interaction, in_place=True) as reply:
        try:
            result = await advances.advance(
                reply.app,
                reply.advancer,
                announcements.announcement,
                duration,
                revision=int(revision),
            )
            tell_of_advance(reply, result)
        except Stale as stale:
            await _fresh_panel(reply, stale)


async def confirm(
    interaction: Interaction, revision: str, target: str, stop: str
) -> None:
    async with Reply(interaction, in_place=True) as reply:
        result = await advances.confirm(
            reply.app,
            reply.advancer,
            announcements.announcement,
            int(revision),
            int(target),
            stop == "1",
        )
        tell_of_advance(reply, result)


async def undo(interaction: Interaction, revision: str, stage: str) -> None:
    async with Reply(interaction, in_place=True) as reply:
        try:
            reply.private(
                panel.undo(
                    await advances.undo(
                        reply.app, reply.caller, int(revision), stage == "confirmed"
                    )
                )
            )
        except Stale as stale:
            await _fresh_panel(reply, stale)


async def forecast(interaction: Interaction) -> None:
    async with Reply(interaction) as reply:
        await show_forecast(reply, 7, None)


async def hazards(interaction: Interaction) -> None:
    async with Reply(interaction) as reply:
        reply.private(
            panel.hazards(*await gm_queries.list_hazards(reply.app, reply.caller))
        )


async def dangers(interaction: Interaction) -> None:
    async with Reply(interaction) as reply:
        reply.private(
            panel.dangers(*await gm_queries.roll_dangers(reply.app, reply.caller))
        )


async def reveal(interaction: Interaction, handle: str) -> None:
    async with Reply(interaction, in_place=True) as reply:
        reply.announce(
            await set_weather.reveal(
                reply.app, reply.caller, announcements.revelation, handle
            )
        )
        reply.private(
            panel.hazards(*await gm_queries.list_hazards(reply.app, reply.caller))
        )


async def dismiss(interaction: Interaction, handle: str) -> None:
    async with Reply(interaction, in_place=True) as reply:
        await set_weather.dismiss(reply.app, reply.caller, handle)
        reply.private(
            panel.hazards(*await gm_queries.list_hazards(reply.app, reply.caller))
        )


async def tame(interaction: Interaction, region_tag: str) -> None:
    async with Reply(interaction) as reply:
        reply.private(
            settings.settings(
                await setting_up.tame(reply.app, reply.caller, region_tag)
            )
        )


async def restore(interaction: Interaction, revision: str) -> None:
    async with Reply(interaction, in_place=True) as reply:
        if not (interaction.message and interaction.message.attachments):
            raise Refusal("I no longer have that file. Run /campaign import again.")
        restored = await backups.restore(
            reply.app,
            reply.caller,
            int(revision),
            interaction.message.attachments[0],
        )
        reply.private(settings.imported(*restored))


async def delete(interaction: Interaction, revision: str) -> None:
    async with Reply(
        interaction
    ) as reply:  # the question stays, as the backup is attached to it
        await backups.delete(reply.app, reply.caller, int(revision))
        reply.private(
            note(
                "🗑️ Campaign deleted",
                "Nothing of it is left with me. The next command starts a new one.",
            )
        )


async def cancel(interaction: Interaction) -> None:
    async with Reply(interaction, in_place=True) as reply:
        reply.private(note("Cancelled", "That button changed nothing."))


HANDLERS = (
    topic,
    advance,
    confirm,
    undo,
    forecast,
    hazards,
    dangers,
    reveal,
    dismiss,
    tame,
    restore,
    delete,
    cancel,
)
