"""What each button does. Anyone may press any button, so every use case checks the presser again."""

from typing import cast

from cogs.client import Interaction
from cogs.render import charts
from cogs.render.gm import panel, settings
from cogs.render.message import note
from cogs.render.public import announcements, effects
from cogs.reply import Answer
from engine.common.errors import Refusal
from engine.usecases import advances, backups, gm_queries, player_queries, set_weather
from engine.usecases import settings as setting_up
from engine.usecases.app import Stale
from engine.views.answers import Question
from engine.weather.conditions import Topic


def tell_of_advance(
    answer: Answer, result: advances.Advanced | advances.Proposal
) -> None:
    if isinstance(result, advances.Proposal):
        answer.private(panel.proposal(result))
    else:
        answer.announce(result.unposted)
        answer.private(panel.advanced(result))


async def show_forecast(answer: Answer, days: int, region: str | None) -> None:
    result = await gm_queries.forecast(answer.game, answer.caller, days, region)
    visit = result.visit
    chart = await answer.chart(
        charts.meteogram,
        result.stretches,
        visit.dates,
        visit.campaign.units,
        visit.party.clock,
    )
    answer.private(panel.forecast(result).with_chart(*chart))


async def _fresh_panel(answer: Answer, stale: Stale) -> None:
    answer.private(
        panel.panel(
            await answer.game.look_as_gm(answer.caller),
            f"{stale} These are up to date.",
        )
    )


async def topic(interaction: Interaction, name: str, region_tag: str) -> None:
    async with Answer(interaction) as answer:
        view = await player_queries.tagged(answer.game, answer.caller, region_tag)
        answer.private(effects.effects(view, cast(Topic, name), Question()))


async def advance(interaction: Interaction, revision: str, duration: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        try:
            result = await advances.advance(
                answer.game,
                answer.advancer,
                announcements.announcement,
                duration,
                revision=int(revision),
            )
            tell_of_advance(answer, result)
        except Stale as stale:
            await _fresh_panel(answer, stale)


async def confirm(
    interaction: Interaction, revision: str, target: str, stop: str
) -> None:
    async with Answer(interaction, in_place=True) as answer:
        result = await advances.confirm(
            answer.game,
            answer.advancer,
            announcements.announcement,
            int(revision),
            int(target),
            stop == "1",
        )
        tell_of_advance(answer, result)


async def undo(interaction: Interaction, revision: str, stage: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        try:
            answer.private(
                panel.undo(
                    await advances.undo(
                        answer.game, answer.caller, int(revision), stage == "confirmed"
                    )
                )
            )
        except Stale as stale:
            await _fresh_panel(answer, stale)


async def forecast(interaction: Interaction) -> None:
    async with Answer(interaction) as answer:
        await show_forecast(answer, 7, None)


async def hazards(interaction: Interaction) -> None:
    async with Answer(interaction) as answer:
        answer.private(
            panel.hazards(*await gm_queries.list_hazards(answer.game, answer.caller))
        )


async def dangers(interaction: Interaction) -> None:
    async with Answer(interaction) as answer:
        answer.private(
            panel.dangers(*await gm_queries.roll_dangers(answer.game, answer.caller))
        )


async def reveal(interaction: Interaction, handle: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        answer.announce(
            await set_weather.reveal(
                answer.game, answer.caller, announcements.revelation, handle
            )
        )
        answer.private(
            panel.hazards(*await gm_queries.list_hazards(answer.game, answer.caller))
        )


async def dismiss(interaction: Interaction, handle: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        await set_weather.dismiss(answer.game, answer.caller, handle)
        answer.private(
            panel.hazards(*await gm_queries.list_hazards(answer.game, answer.caller))
        )


async def tame(interaction: Interaction, region_tag: str) -> None:
    async with Answer(interaction) as answer:
        answer.private(
            settings.settings(
                await setting_up.tame(answer.game, answer.caller, region_tag)
            )
        )


async def restore(interaction: Interaction, revision: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        if not (interaction.message and interaction.message.attachments):
            raise Refusal("I no longer have that file. Run /campaign import again.")
        restored = await backups.restore(
            answer.game,
            answer.caller,
            int(revision),
            interaction.message.attachments[0],
        )
        answer.private(settings.imported(*restored))


async def delete(interaction: Interaction, revision: str) -> None:
    async with Answer(
        interaction
    ) as answer:  # the question stays, as the backup is attached to it
        await backups.delete(answer.game, answer.caller, int(revision))
        answer.private(
            note(
                "🗑️ Campaign deleted",
                "Nothing of it is left with me. The next command starts a new one.",
            )
        )


async def cancel(interaction: Interaction) -> None:
    async with Answer(interaction, in_place=True) as answer:
        answer.private(note("Cancelled", "That button changed nothing."))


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
