"""`/party edit`."""

import pytest


@pytest.mark.parametrize(
    ("option", "shown"),
    [
        ("gear:cold", "Gear cold-weather gear"),
        ("gear:Snow shoes and COLD-weather gear", "cold-weather gear and snowshoes"),
        ("gear:none", "Gear none"),
        ("gear:heat", "rules have nothing on hot-weather gear"),
        ("hours:10", "30 miles a day"),
        ("hours:7.5h", "7 hours 30 minutes a day"),
        ("hours:20:00–04:00", "Marches 20:00–04:00"),
        ("hours:0600 to 1400", "Marches 06:00–14:00"),
        ("rename:The Company", "The Company"),
    ],
)
async def test_what_is_typed_is_said_back(server, option, shown):
    assert shown in await server.gm(f"/party edit {option}")
    assert shown in await server.gm("/party edit")


@pytest.mark.parametrize(
    "option",
    [
        "gear:tent",
        "gear:cold, none",
        "hours:0",
        "hours:25",
        "hours:-4",
        "hours:9-9",
        "hours:dusk-dawn",
        "rename:scouts",
        "name:Nobody",
    ],
)
async def test_what_cannot_be_read_changes_nothing(server, option):
    await server.gm("/party add Scouts", server.news)
    before = await server.campaign()
    assert (await server.attempt(f"/party edit {option}")).refused
    assert await server.campaign() == before


async def test_another_party_is_edited_by_name(server):
    await server.gm("/party add Scouts", server.news)
    await server.gm("/party edit name:scouts gear:cold")
    assert [party.gear for party in (await server.campaign()).parties] == [
        (),
        ("cold",),
    ]


@pytest.mark.parametrize(
    ("option", "rows"),
    [
        ("gear:snowshoes", ["Gear"]),
        ("hours:10", ["Marches", "Travels"]),
        ("hold:True", ["Real"]),
        ("hold:False", ["Real"]),
        ("", ["Gear", "Marches", "Travels"]),
    ],
)
async def test_the_reply_has_only_what_was_changed(server, option, rows):
    _title, *lines = (await server.gm(f"/party edit {option}")).text.splitlines()
    assert [line.split()[0] for line in lines] == rows
