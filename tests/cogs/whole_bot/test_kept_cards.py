"""A card is kept until the next change, and only ever shown to its own party."""

import asyncio
import threading

import pytest

from engine.usecases.ask import cards
from engine.usecases.caller import Caller
from engine.usecases.channels import Location
from engine.usecases.play import advances, ticks
from tests.support.campaigns import blank_announcement
from tests.support.server import GM


@pytest.fixture
def drawings(monkeypatch):
    """A list that grows by one whenever a card is drawn."""
    drawn = []
    view_for = cards.view_for

    def counting(*arguments):
        drawn.append(arguments)
        return view_for(*arguments)

    monkeypatch.setattr(cards, "view_for", counting)
    return drawn


async def test_a_card_is_drawn_once_for_each_change_to_its_server(server, drawings):
    await server.today()
    await server.gm("/weather set condition:Blizzard")
    assert "Blizzard" in await server.today()
    await server.gm("/weather why")
    assert "Blizzard" in await server.today()
    assert len(drawings) == 2


async def test_a_kept_card_is_not_shown_to_another_party(server):
    scouts = await server.channel("scouts")
    await server.today(scouts)
    await server.gm("/party add name:Scouts", channel=scouts)
    await server.gm("/weather advance 3d", scouts)
    assert "15 May" in await server.today()
    assert "18 May" in await server.today(scouts)


async def test_a_card_that_a_change_overtook_is_not_kept(app):
    drawing = threading.Event()
    changed = threading.Event()

    def slowly(view, region):
        drawing.set()
        changed.wait()
        return b"%d" % view.now

    kept = cards.Cards(app, slowly)
    overtaken = asyncio.create_task(kept.today(GM))
    await asyncio.to_thread(drawing.wait)
    await advances.advance(app, GM, blank_announcement, "1h")
    changed.set()
    assert await overtaken == b"480"
    assert await kept.today(GM) == b"540"


async def test_a_campaign_that_has_ticked_shows_it_before_the_next_is_done(server):
    await server.gm("/campaign new Other", server.news)
    for channel in (server.general, server.news):
        await server.gm("/campaign realtime at:13:00 timezone:UTC", channel)
    app = server.bot.app
    callers = [
        Caller(location, app.claims.campaign_at(location), user=1)
        for channel in (server.general, server.news)
        for location in [Location(server.guild.id, channel.id)]
    ]
    clocks = cards.Cards(app, lambda view, region: b"%d" % view.now)
    loop = asyncio.get_running_loop()
    seen = []

    def look_at_both(news, ping):
        for caller in callers:
            seen.append(
                asyncio.run_coroutine_threadsafe(clocks.today(caller), loop).result()
            )
        return b"{}"

    server.clock.seconds += 3600
    await ticks.tick(
        app,
        server.guild.id,
        ticks.Renderers(look_at_both, look_at_both),
        lambda _: None,
    )
    assert seen[:2] == [b"480", b"480"]
    assert sorted(seen[2:]) == [b"1920", b"480"]
