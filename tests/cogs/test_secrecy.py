"""Two campaigns that differ only in secrets look the same to players."""

import random

import pytest
from discord import app_commands
from msgspec import json, structs

from engine.campaign import hazards
from engine.campaign.state import HazardRecord
from engine.common.clock import DAY
from engine.systems.table_files import SYSTEMS
from engine.weather.day import Hazard, Period
from tests.support.server import Said, labels, open_server

QUESTIONS = [
    "/weather today",
    "/weather today region:Wood",
    "/weather today region:Lair",
    "/weather today private:true",
    "/weather effects pace:24 sight:60 tracks:2d",
    "/weather carpet 30 150",
    "/weather history",
    "/weather history today",
    "/weather history tomorrow",
    "/weather help",
    "/windchill 20 15",
    "/weather forecast",
    "/weather outlook",
]


async def everything_players_can_get(server, channel):
    async def whole(said):
        return [
            (
                m.ephemeral,
                m.content,
                [e.to_dict() | {"image": None} for e in m.embeds],
                m.components,
                [(file.description, await file.read()) for file in m.attachments],
            )
            for m in said.messages
        ]

    player, seen = server.table.player, []
    for line in QUESTIONS:
        said = await server.player(line, channel)
        seen.append((line, await whole(said)))
        for label in (
            labels(said.messages[0])
            if "Wood" in line or line == "/weather today"
            else ()
        ):
            seen.append(
                (
                    label,
                    await whole(
                        Said(await player.click(said.messages[0], label=label))
                    ),
                )
            )
    for command in (
        each
        for each in server.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
    ):
        assert command.description.startswith("GM:") or any(
            command.qualified_name in line for line in QUESTIONS
        )
        for option in (
            each.name
            for each in command.parameters
            if each.autocomplete and not command.description.startswith("GM:")
        ):
            seen.append(
                (
                    option,
                    await server.suggest(
                        command.qualified_name, option, who=player, channel=channel
                    ),
                )
            )
    return seen


async def tamper(server, secrets, reveal):
    """Change all that is secret, including what no command could change without also changing the visible weather."""
    app, guild = server.bot.app, server.guild.id
    async with app.turn_to_change(guild):
        request = await app.find(guild)
        now = request.state.latest_clock
        request.campaign.change(seed=f"secret {secrets.random()}")
        for index, region in request.state.live_regions.items():
            today = json.decode(json.encode(region.today), type=type(region.today))
            today.hazards = (
                Hazard(
                    now % DAY,
                    DAY,
                    secrets.choice(["Earthquake", "Quicksand"]),
                    "A secret",
                    (),
                ),
            )
            if reveal == "now" and now % DAY < DAY - 60:
                later = Period(
                    now % DAY + secrets.randint(1, 59),
                    secrets.choice(
                        list(
                            request.campaign.tables(
                                request.state.tables_id(region.system)
                            ).conditions.weather
                        )
                    ),
                    today.wind,
                )
                today.periods = [
                    *(period for period in today.periods if period.start <= now % DAY),
                    later,
                ]
                if today.air:
                    hour = now % DAY // 60 + 1
                    today.air[hour:], today.high = (
                        [secrets.randint(0, 99)] * (24 - hour),
                        secrets.randint(100, 120),
                    )
            request.campaign.change_region(index, today=today)
        oasis = Hazard(
            now - 60,
            now + 600,
            secrets.choice(["Oasis", "Mirage Oasis"]),
            "An oasis",
            (f"{secrets.random()}",),
        )
        hidden = structs.replace(
            oasis, name="Tsunami", start=now - secrets.randint(1, 50)
        )
        hazards.remember(
            request.campaign,
            [
                HazardRecord(0, "classic", oasis, "revealed"),
                HazardRecord(
                    0, "classic", hidden, secrets.choice(["hidden", "dismissed"])
                ),
            ],
        )
        await request.save("tampering")


async def play(path, system, reveal, case, secret_case):
    shared, secrets = random.Random(f"{system} {case}"), random.Random(secret_case)
    async with open_server(path) as server:
        scouts = await server.channel("scouts")
        terrain = shared.choice(["plains", "desert", "sea", "mountains"])
        await server.gm(
            f"/campaign setup system:{system} reveal:{reveal} terrain:{terrain} date:{shared.randint(1, 28)} March"
        )
        for name in ["Lair", "Vault"][:secret_case]:
            await server.gm(f"/region add {name} terrain:swamp hidden:true")
        await server.gm("/region add Wood terrain:forest")
        await server.gm("/party add Scouts region:Wood", scouts)
        conditions = list(await server.suggest("weather set", "condition"))
        await server.gm(
            f"/weather set starts:{shared.randint(1, 40)}h lasts:{secrets.randint(20, 40)}d",
            condition=shared.choice(conditions),
        )
        behind, ahead = shared.randint(1, 2 * DAY), shared.randint(3 * DAY, 5 * DAY)
        for region in (terrain, "Wood") if secret_case else ():
            starts = ahead + secrets.randint(1, 300)
            await server.gm(
                f"/weather set starts:{starts} min region:{region}",
                condition=secrets.choice(conditions),
            )
        await server.gm(f"/weather advance {ahead} min")
        await server.gm(f"/weather advance {behind} min", scouts)
        announced = [
            [embed.to_dict() for embed in post.embeds]
            for channel in (server.general, scouts)
            for post in server.posts(channel)
        ]
        if secret_case:  # after the scouts' clock, where nobody has played
            await server.gm(
                "/weather set starts:1 min lasts:1d",
                scouts,
                condition=secrets.choice(conditions),
            )
        await tamper(server, secrets, reveal)
        return (
            announced,
            await everything_players_can_get(server, server.general),
            await everything_players_can_get(server, scouts),
        )


@pytest.mark.parametrize("reveal", ["day", "now"])
@pytest.mark.parametrize("system", SYSTEMS)
async def test_secrets_change_nothing_that_players_can_get(tmp_path, system, reveal):
    plain, secretive = [
        await play(tmp_path / f"{case}.db", system, reveal, reveal, case)
        for case in (0, 2)
    ]
    for one, other in zip(plain, secretive, strict=True):
        assert one and one == other


async def test_a_party_in_a_hidden_region_gets_its_weather_but_not_its_name(server):
    await server.gm("/region add Lair terrain:swamp hidden:true")
    await server.gm("/party move Lair")
    seen = (await server.gm("/weather advance 1d")).public[0].embeds[1].description
    assert "16 May" in seen and "Lair" not in seen + str(
        await everything_players_can_get(server, server.general)
    ).replace("region:Lair", "").replace("“Lair”", "")
