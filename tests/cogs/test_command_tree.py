"""What must hold for every command."""

from pathlib import Path
from typing import get_args

from discord import app_commands

from cogs.render import buttons
from cogs.render.message import Message, embed
from cogs.send_arguments import for_sending
from docs.commands import reference
from engine.store import campaigns
from tests.support.server import Said

SAMPLES = {"string": "1", "attachment": ("file.txt", b"x")}


def commands(server):
    return [
        each
        for each in server.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
    ]


async def test_every_gm_command_and_its_autocomplete_refuses_a_player(server):
    await server.gm("/weather set wind:5")
    before, player = await server.campaign(), server.table.player
    open_to_all = set()
    for command in commands(server):
        if not command.description.startswith("GM:"):
            open_to_all.add(command.qualified_name)
            continue
        options = {
            each.name: SAMPLES[each.type.name]
            for each in command.parameters
            if each.required
        }
        uploads = [
            {each.name: SAMPLES["attachment"]}
            for each in command.parameters
            if each.type.name == "attachment"
        ]
        for more in [{}, *uploads]:
            said = Said(
                await player.slash(
                    server.general, command.qualified_name, **options | more
                )
            )
            assert said.refused and "Manage Server" in said, command.qualified_name
        for option in (each.name for each in command.parameters if each.autocomplete):
            assert not await server.suggest(command.qualified_name, option, who=player)
    assert await server.campaign() == before
    assert open_to_all == {
        "windchill",
        *(
            f"weather {name}"
            for name in ("today", "effects", "carpet", "history", "outlook", "help")
        ),
    }


async def test_every_button_but_the_cards_refuses_a_player(server):
    await server.gm("/weather advance 1d")
    stored = campaigns.load(server.bot.app.database, server.guild.id)
    actions = [
        buttons.AdvanceBy(stored.revision, "1h"),
        buttons.ConfirmAdvance(stored.revision, 9999, False),
        buttons.Undo(stored.revision, "confirmed"),
        buttons.ShowForecast(),
        buttons.ShowHazards(),
        buttons.RollDangers(),
        buttons.RevealHazard("x"),
        buttons.DismissHazard("x"),
        buttons.Tame("x"),
        buttons.ConfirmImport(stored.revision),
        buttons.ConfirmDelete(stored.revision),
    ]
    assert {*map(type, actions), buttons.ShowTopic, buttons.Cancel} == set(
        get_args(buttons.AnyAction)
    )
    for name in actions:
        button = buttons.Button.of("Press", name)
        with server.env.time_context():
            posted = await server.bot.get_channel(server.general.id).send(
                **for_sending(Message([embed("Forged")], [[button]]))
            )
        assert Said(await server.table.player.click(posted, label="Press")).refused, (
            name
        )
    assert campaigns.load(server.bot.app.database, server.guild.id) == stored


async def test_the_tree_fits_discords_limits_and_hides_nothing_by_default(server):
    def size(node):
        own = sum(
            len(str(node.get(key, ""))) for key in ("name", "description", "value")
        )
        return own + sum(
            map(size, [*node.get("options", ()), *node.get("choices", ())])
        )

    for top in server.bot.tree.get_commands():
        assert (
            size(top.to_dict(server.bot.tree)) <= 8000
            and top.default_permissions is None
        )
    for command in commands(server):
        assert all(
            1 < len(each.description) <= 100 and "…" not in each.description
            for each in (command, *command.parameters)
        )
    intents = server.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


def test_the_manual_lists_the_commands_as_they_are():
    assert reference() in Path("docs/commands.md").read_text(encoding="utf-8"), (
        "run python -m docs.commands"
    )
