"""What each button does. Anyone may press any button, so every use case checks the presser again."""

from typing import cast

from cogs.answer import Answer
from cogs.client import Interaction
from cogs.ui import charts, effects, news, screen, settings
from cogs.ui.message import note
from engine.book import Topic
from engine.errors import Refusal
from engine.usecases import advancing, backups, foreseeing, looking, steering
from engine.usecases import settings as setting_up
from engine.usecases.game import Stale
from engine.views.answers import Question


def tell_of_advance(
    answer: Answer, result: advancing.Advanced | advancing.Proposal
) -> None:
    if isinstance(result, advancing.Proposal):
        answer.private(screen.proposal(result))
    else:
        answer.announce(result.unposted)
        answer.private(screen.advanced(result))


async def show_forecast(answer: Answer, days: int, region: str | None) -> None:
    result = await foreseeing.forecast(answer.game, answer.caller, days, region)
    visit = result.visit
    chart = await answer.chart(
        charts.meteogram,
        result.stretches,
        visit.dates,
        visit.campaign.units,
        visit.party.clock,
    )
    answer.private(screen.forecast(result).with_chart(*chart))


async def _fresh_panel(answer: Answer, stale: Stale) -> None:
    answer.private(
        screen.panel(
            await answer.game.look_as_gm(answer.caller),
            f"{stale} These are up to date.",
        )
    )


async def topic(interaction: Interaction, name: str, region_tag: str) -> None:
    async with Answer(interaction) as answer:
        view = await looking.tagged(answer.game, answer.caller, region_tag)
        answer.private(effects.effects(view, cast(Topic, name), Question()))


async def advance(interaction: Interaction, revision: str, duration: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        try:
            result = await advancing.advance(
                answer.game,
                answer.advancer,
                news.announcement,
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
        result = await advancing.confirm(
            answer.game,
            answer.advancer,
            news.announcement,
            int(revision),
            int(target),
            stop == "1",
        )
        tell_of_advance(answer, result)


async def undo(interaction: Interaction, revision: str, stage: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        try:
            answer.private(
                screen.undo(
                    await advancing.undo(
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
            screen.hazards(*await foreseeing.list_hazards(answer.game, answer.caller))
        )


async def dangers(interaction: Interaction) -> None:
    async with Answer(interaction) as answer:
        answer.private(
            screen.dangers(*await foreseeing.roll_dangers(answer.game, answer.caller))
        )


async def reveal(interaction: Interaction, handle: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        answer.announce(
            await steering.reveal(answer.game, answer.caller, news.revelation, handle)
        )
        answer.private(
            screen.hazards(*await foreseeing.list_hazards(answer.game, answer.caller))
        )


async def dismiss(interaction: Interaction, handle: str) -> None:
    async with Answer(interaction, in_place=True) as answer:
        await steering.dismiss(answer.game, answer.caller, handle)
        answer.private(
            screen.hazards(*await foreseeing.list_hazards(answer.game, answer.caller))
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
