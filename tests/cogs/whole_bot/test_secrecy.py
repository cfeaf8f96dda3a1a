"""Two campaigns that differ only in secrets look the same to players.

Each is played with two sets of dice. `shared` rolls alike in both, and decides what
players may know. `secret` rolls differently, and decides what they may not.
"""

import copy
import random
from itertools import cycle, product

import pytest
from msgspec import structs

from engine.campaign.state import HazardRecord
from engine.campaign.weather import hazards
from engine.common.clock import DAY, HOUR
from engine.systems.table_files import SYSTEMS, standard_tables
from engine.usecases.caller import Caller
from engine.weather.day import Hazard, Period
from tests.support.server import labels, open_server

CARDS_WITH_BUTTONS_TO_PRESS = ["/weather today", "/weather today region:Wood"]
GMS_CONTROLS = [
    "ww:start",
    "ww:form",
    "ww:submit",
    "ww:menu:units:",
    "ww:keep:1",
    "ww:show:1",
    "ww:ahead:0",
]
QUESTIONS = [
    *CARDS_WITH_BUTTONS_TO_PRESS,
    "/weather today region:Lair",
    "/weather today private:true",
    "/weather effects pace:24 sight:60 tracks:2d",
    "/weather effects pace:60 heading:NE topic:exposure",
    "/weather carpet 30 150",
    "/weather history",
    "/weather history today",
    "/weather history tomorrow",
    "/weather calendar",
    "/weather find rain",
    "/weather find weather:severe weather light:night past:false",
    "/weather find weather:hazard region:Wood",
    "/weather find Mirage Oasis",
    "/weather find Tsunami",
    "/weather find moon:full region:Lair",
    "/campaign start",
    "/weather help",
    "/windchill 20 15",
    "/weather forecast",
    "/weather travel 60",
    "/weather outlook",
    "/campaign list",
    "/campaign new Mine",
]

# The rule sets take turns.
RULES = dict(
    zip(product(SYSTEMS, ["day", "now"]), cycle(["book", "5e", "pf1e", "book", "pf2e"]))
)


@pytest.mark.parametrize("reveal", ["day", "now"])
@pytest.mark.parametrize("system", SYSTEMS)
async def test_secrets_change_nothing_that_players_can_get(tmp_path, system, reveal):
    async with open_server(tmp_path / "plain.db") as server:
        plain = await play(server, system=system, reveal=reveal, secretive=False)
    async with open_server(tmp_path / "secretive.db") as server:
        secretive = await play(server, system=system, reveal=reveal, secretive=True)

    for part, seen in plain.items():
        assert seen, part
        assert seen == secretive[part], part


async def test_a_party_in_a_hidden_region_gets_its_weather_but_not_its_name(server):
    await server.gm("/region add Lair terrain:swamp hidden:true")
    await server.gm("/party move Lair")
    advanced = await server.gm("/weather advance 1d")
    card, _news = advanced.public[0].embeds
    assert "16 May" in card.description
    assert "Lair" not in card.description

    seen = str(await all_that_players_can_get(server, server.general))
    # One question guesses the name, and its refusal quotes the guess.
    seen = seen.replace("region:Lair", "").replace("“Lair”", "")
    assert "Lair" not in seen


async def test_the_questions_cover_every_command_that_players_have(server):
    for name in player_commands(server):
        assert any(name in line for line in QUESTIONS), name


# What players can get


def player_commands(server):
    return {
        name: command
        for name, command in server.playground.commands.items()
        if not command.description.startswith("GM:")
    }


async def all_that_players_can_get(server, channel):
    """Every answer to a player's commands, buttons and autocomplete, by its source."""
    player = server.playground.player
    seen = {}
    for line in QUESTIONS:
        said = await server.player(line, channel)
        seen[line] = await in_full(said)
        if line in CARDS_WITH_BUTTONS_TO_PRESS:
            for label in labels(said.messages[0]):
                pressed = await server.click(said, label, who=player)
                seen[line, label] = await in_full(pressed)

    for custom_id in GMS_CONTROLS:
        pressed = await server.press(custom_id, who=player)
        assert pressed.refused, custom_id
        seen[custom_id] = await in_full(pressed)

    for name, command in player_commands(server).items():
        for option in command.parameters:
            if option.autocomplete:
                seen[name, option.name] = await server.suggest(
                    name, option.name, who=player, channel=channel
                )
    return seen


async def in_full(said):
    """All that an answer holds, down to its buttons' ids and its charts' pixels."""
    messages = []
    for message in said.messages:
        # A chart's address differs every time, so its bytes stand for it.
        embeds = [embed.to_dict() | {"image": None} for embed in message.embeds]
        files = [(file.description, await file.read()) for file in message.attachments]
        messages.append(
            {
                "private": message.ephemeral,
                "content": message.content,
                "embeds": embeds,
                "buttons": message.components,
                "files": files,
            }
        )
    return messages


# The game


async def play(server, *, system, reveal, secretive):
    """Play a few days with two parties, and return all that their players can get."""
    shared = random.Random(f"{system} {reveal}")
    secret = random.Random(2 if secretive else 0)
    scouts = await server.channel("scouts")

    terrain = shared.choice(["plains", "desert", "sea", "mountains"])
    await server.gm(
        f"/campaign setup system:{system} reveal:{reveal} terrain:{terrain} "
        f"date:{shared.randint(1, 28)} March rules:{RULES[system, reveal]}"
    )
    if secretive:
        await server.gm("/region add Lair terrain:swamp hidden:true")
        await server.gm("/region add Vault terrain:swamp hidden:true")
    await server.gm("/region add Wood terrain:forest")
    await server.gm("/party add Scouts region:Wood", scouts)

    # Players will see this begin, but not how long it lasts.
    conditions = list(standard_tables(system).conditions.weather)
    await server.gm(
        "/weather set",
        starts=f"{shared.randint(1, 40)}h",
        lasts=f"{secret.randint(20, 40)}d",
        condition=shared.choice(conditions),
    )

    scouts_minutes = shared.randint(1, 2 * DAY)
    main_party_minutes = shared.randint(3 * DAY, 5 * DAY)
    if secretive:  # plant weather just past where the main party will stop
        for region in (terrain, "Wood"):
            await server.gm(
                "/weather set",
                starts=f"{main_party_minutes + secret.randint(1, 300)} min",
                region=region,
                condition=secret.choice(conditions),
                text="A secret sentence",
            )
        await server.gm("/weather set condition:Earthquake starts:1h lasts:9d")
    await server.gm(f"/weather advance {main_party_minutes} min")
    await server.gm(f"/weather advance {scouts_minutes} min", scouts)
    posts = [*server.posts(server.general), *server.posts(scouts)]
    announced = [[embed.to_dict() for embed in post.embeds] for post in posts]

    await tamper(server, secret, reveal)
    main_party = await all_that_players_can_get(server, server.general)
    if secretive:  # and just past the scouts' clock, where nobody has played
        await server.gm(
            "/weather set starts:1 min lasts:1d",
            scouts,
            condition=secret.choice(conditions),
        )
    return {
        "announcements": announced,
        "main party": main_party,
        "scouts": await all_that_players_can_get(server, scouts),
    }


async def tamper(server, secret, reveal):
    """Change the secrets that no command can without changing what players see."""

    def change(request):
        campaign = request.campaign
        now = campaign.state.latest_clock
        minute = now % DAY

        campaign.change(seed=f"secret {secret.random()}")
        for index, region in campaign.state.live_regions.items():
            today = copy.deepcopy(region.today)
            today.hazards = (secret_hazard(secret, minute),)
            if reveal == "now" and minute < DAY - HOUR:
                tables = campaign.current_tables(region.system)
                rewrite_rest_of_day(today, tables, secret, minute)
            campaign.change_region(index, today=today)
        hazards.remember(campaign, hazards_with_verdicts(secret, now))
        request.save("tampering")

    guild = server.guild.id
    await server.bot.app.change(Caller.the_clock(guild, guild), change)


def secret_hazard(secret, minute):
    """A hazard that lasts from a minute of the day until midnight."""
    name = secret.choice(["Earthquake", "Quicksand"])
    return Hazard(start=minute, end=DAY, name=name, sight="A secret", secrets=())


def rewrite_rest_of_day(day, tables, secret, minute):
    """Give a day other weather and other temperatures after a minute."""
    start = minute + secret.randint(1, 59)
    condition = secret.choice(list(tables.conditions.weather))
    so_far = [period for period in day.periods if period.start <= minute]
    day.periods = [*so_far, Period(start, condition, day.wind)]
    if day.air:
        next_hour = minute // HOUR + 1
        day.air[next_hour:] = [secret.randint(0, 99)] * (24 - next_hour)
        day.high = secret.randint(100, 120)


def hazards_with_verdicts(secret, now):
    """A revealed oasis that may be a mirage, and a tsunami that was never revealed."""
    oasis = Hazard(
        start=now - 60,
        end=now + 600,
        name=secret.choice(["Oasis", "Mirage Oasis"]),
        sight="An oasis",
        secrets=(str(secret.random()),),
    )
    tsunami = structs.replace(oasis, name="Tsunami", start=now - secret.randint(1, 50))
    verdict = secret.choice(["hidden", "dismissed"])
    classic = standard_tables("classic").id
    return [
        HazardRecord(region=0, tables_id=classic, hazard=oasis, verdict="revealed"),
        HazardRecord(region=0, tables_id=classic, hazard=tsunami, verdict=verdict),
    ]
