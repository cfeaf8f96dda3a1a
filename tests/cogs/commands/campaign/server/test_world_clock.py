"""Real time with several parties: it is the world's clock, which they catch up with."""

from itertools import count

import pytest

from engine.common.clock import DAY


@pytest.fixture
async def world(server):
    """Two parties in real time, the scouts' channel, and a function that ticks."""
    scouts = await server.channel("scouts")
    await server.gm("/party add Scouts", scouts)
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    dates = count(15)

    async def tick():
        """Each party's day afterward, and how many posts each channel gained."""
        channels = (server.general, scouts)
        before = [len(server.posts(each)) for each in channels]
        await server.wait_until(f"2023-05-{next(dates)}T13:00:00+00:00")
        posts = [
            len(server.posts(n)) - was for n, was in zip(channels, before, strict=True)
        ]
        days = [party.clock // DAY for party in (await server.campaign()).parties]
        return days, posts

    return scouts, tick


async def test_a_party_that_is_ahead_waits_for_the_world(server, world):
    scouts, tick = world
    await server.gm("/weather advance 2d 4h", scouts)
    assert await tick() == ([1, 2], [1, 0])
    assert await tick() == ([2, 2], [1, 0])
    assert await tick() == ([3, 3], [1, 1])
    assert "20 hours later" in server.last_post(scouts)


async def test_a_held_party_is_left_out_and_then_brought_up(server, world):
    scouts, tick = world
    assert "leaves it out" in await server.gm("/party edit hold:True", scouts)
    assert "held" in await server.gm("/party list")
    assert await tick() == ([1, 0], [1, 0])
    assert await tick() == ([2, 0], [1, 0])
    assert "next tick" in await server.gm("/party edit hold:False", scouts)
    assert await tick() == ([3, 3], [1, 1])
    assert "3 days later" in server.last_post(scouts)

    await server.gm("/weather advance 5d")  # so that it is an ordinary party behind
    assert await tick() == ([8, 4], [0, 1])


async def test_a_held_party_gets_no_bulletin_of_its_future(server, world):
    _, tick = world
    await server.gm("/region add Moor")
    await server.gm("/party edit hold:True")
    assert await tick() == ([0, 1], [0, 1])


async def test_with_every_party_held_no_time_passes(server, world):
    scouts, tick = world
    for channel in (server.general, scouts):
        await server.gm("/party edit hold:True", channel)
    assert await tick() == ([0, 0], [0, 0])
    assert "moved no party" in await server.gm("/weather undo")
    await server.gm("/party edit hold:False")
    assert await tick() == ([1, 0], [1, 0])


async def test_a_long_hold_sets_back_no_party_that_is_released_with_it(server, world):
    scouts, tick = world
    await server.gm("/party edit hold:True", scouts)
    for _ in range(3):
        await tick()
    await server.gm("/party edit hold:True")
    for channel in (server.general, scouts):
        await server.gm("/party edit hold:False", channel)
    assert await tick() == ([4, 4], [1, 1])


async def test_a_bulletin_counts_from_the_released_party(server, world):
    scouts, tick = world
    await server.gm("/party add Main party")
    await server.gm("/campaign announce channel:#weather")
    await server.gm("/party edit hold:True", scouts)
    for _ in range(3):
        await tick()
    await server.gm("/party edit hold:True")
    await server.gm("/party edit hold:False")
    await tick()
    assert "19 May 2023, 08:00\n1 day later" in server.last_post(server.news)
