"""What must hold for every command. A GM's command has "GM:" before its description."""

from discord import AppCommandOptionType

from playground.typed_line import parse_line
from tests.support.server import text_of

SAMPLE_VALUES = {
    AppCommandOptionType.string: "1",
    AppCommandOptionType.attachment: ("file.txt", b"x"),
}

# Each answer that a GM's command can give, in an order in which none is refused.
EVERY_GM_ANSWER = [
    "/campaign start",
    "/campaign setup",
    "/campaign setup name:Home",
    "/campaign announce off:true",
    "/campaign gm",
    "/campaign calendar",
    "/campaign calendar preset:harptos",
    "/campaign tables",
    "/campaign tables file:tables/classic.toml",
    "/campaign realtime",
    "/campaign realtime at:13:00 timezone:UTC",
    "/campaign climate",
    "/campaign export",
    "/campaign import tests/fixtures/backup-1.jsonl.gz",
    "/campaign delete",
    "/region add Lair hidden:true",
    "/region edit Lair terrain:swamp",
    "/region list",
    "/region remove Lair",
    "/region add Wood",
    "/party move Wood",
    "/party add Scouts",
    "/party edit gear:cold",
    "/party list",
    "/party remove Scouts",
    "/weather set condition:Gale",
    "/weather invent Gloom when:always",
    "/weather unset",
    "/weather reroll",
    "/weather undo",
    "/weather forecast",
    "/weather travel 60",
    "/weather almanac",
    "/weather why",
    "/weather hazards",
    "/weather hazards roll:true",
    "/weather advance 30d",  # which only asks
    "/campaign claim main",
    "/campaign claim main release:true",
    "/campaign tables reset:true",
    "/campaign calendar file:tables/calendars/eberron.toml",
    "/campaign calendar preset:gregorian",
    "/campaign forget",  # of the calendar that is no longer used
]


def gm_commands(server):
    """The GM's commands, by their whole names."""
    return {
        name: command
        for name, command in server.playground.commands.items()
        if command.description.startswith("GM:")
    }


def sample_options(command):
    """Ways to call a command: with only what it requires, and with each upload."""
    required = {
        option.name: SAMPLE_VALUES[option.type]
        for option in command.parameters
        if option.required
    }
    yield required
    for option in command.parameters:
        if option.type is AppCommandOptionType.attachment:
            yield required | {option.name: SAMPLE_VALUES[option.type]}


def counted_characters(node):
    """What Discord counts of a command, with its subcommands, options and choices."""
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    children = [*node.get("options", ()), *node.get("choices", ())]
    return own + sum(counted_characters(child) for child in children)


# Who may run a command


async def test_these_commands_alone_are_open_to_players(server):
    open_to_all = server.playground.commands.keys() - gm_commands(server).keys()
    assert open_to_all == {
        "weather today",
        "weather effects",
        "weather carpet",
        "weather history",
        "weather calendar",
        "weather find",
        "weather outlook",
        "weather help",
        "windchill",
        "campaign list",
        "campaign new",  # which takes Manage Channels instead
    }


async def test_every_gm_command_refuses_a_player(server):
    await server.gm("/weather set wind:5")
    before = await server.campaign()
    for name, command in gm_commands(server).items():
        for options in sample_options(command):
            said = await server.player(f"/{name}", **options)
            assert said.refused, name
            assert "Manage Server" in said, name
    assert await server.campaign() == before


async def test_no_gm_command_suggests_anything_to_a_player(server):
    await server.gm("/weather set wind:5")  # so that there is an override to suggest
    before = await server.campaign()
    player = server.playground.player
    for name, command in gm_commands(server).items():
        for option in command.parameters:
            if option.autocomplete:
                assert not await server.suggest(name, option.name, who=player), name
    assert await server.campaign() == before


# Who can see its answer


async def test_every_gm_command_is_among_those_checked_for_privacy(server):
    checked = {parse_line(server.playground, line).name for line in EVERY_GM_ANSWER}
    assert checked == set(gm_commands(server))


async def test_every_gm_command_answers_in_private(server):
    for line in EVERY_GM_ANSWER:
        said = await server.gm(line)
        assert said.private, line
        assert not server.posts(server.general), line


async def test_an_advance_makes_only_its_announcement_public(server):
    await server.gm("/weather advance 1d")
    [post] = server.posts(server.general)
    assert text_of(post).startswith("⏳ 1 day later")


# What Discord is told


async def test_each_group_fits_discords_8000_characters(server):
    tree = server.bot.tree
    for group in tree.get_commands():
        assert counted_characters(group.to_dict(tree)) <= 8000, group.name


async def test_no_command_is_hidden_by_default(server):
    for group in server.bot.tree.get_commands():
        assert group.default_permissions is None, group.name


async def test_no_description_is_missing_or_cut_short(server):
    for command in server.playground.commands.values():
        for described in (command, *command.parameters):
            assert 1 < len(described.description) <= 100
            assert "…" not in described.description  # discord.py's mark for both


async def test_the_bot_needs_no_privileged_intent(server):
    intents = server.bot.intents
    assert not intents.members
    assert not intents.presences
    assert not intents.message_content
