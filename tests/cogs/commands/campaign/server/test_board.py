"""`/campaign announce board:True`: one pinned message that follows the clock."""

from unittest import mock

import discord
import pytest

from cogs.render.public.board import BOARD_HEADING
from engine.usecases.posting.outbox_worker import MaybeSent
from tests.support.server import Said, text_of

TICK = "/campaign realtime at:13:00 timezone:UTC"
FAIR = "/weather set condition:Clear wind:5 lasts:30d region:all"


def boards(server, channel=None):
    posts = server.posts(channel or server.general)
    return [post for post in posts if post.content == BOARD_HEADING]


async def board(server, channel=None):
    """The text of a channel's only board, once the bot has had time to edit it."""
    await server.wait(0)
    [message] = boards(server, channel)
    return text_of(message)


@pytest.fixture
def edits(server):
    """The payload of each edit that the bot makes."""
    sender = server.bot.board_worker._sender
    made = []

    async def edit(board, message, really_edit=sender.edit):
        await really_edit(board, message)
        made.append(board.payload)

    with mock.patch.object(sender, "edit", edit):
        yield made


async def test_it_is_the_card_with_its_buttons_and_is_pinned(server):
    said = await server.gm("/campaign announce board:True")
    assert f"a board is kept in <#{server.general.id}>" in said
    [message] = boards(server)
    assert message.pinned
    assert text_of(message) == f"{BOARD_HEADING}\n{await server.today()}"
    answer = Said(await server.playground.player.click(message, label="Movement"))
    assert answer.private
    assert "On foot" in answer


async def test_it_follows_an_advance_which_is_still_announced_and_its_undo(server):
    await server.gm("/campaign announce board:True")
    first = await board(server)
    assert "2 days later" in (await server.gm("/weather advance 2d")).public_text
    assert "17 May 2023, 08:00" in await board(server)
    await server.gm("/weather undo")
    assert await board(server) == first


async def test_a_burst_of_changes_is_one_edit(server, edits):
    await server.gm("/campaign announce board:True")
    await server.wait(0)
    edits.clear()
    for _ in range(6):
        await server.gm("/weather advance 1h")
        await server.env.advance_time(1)
    assert "15 May 2023, 14:00" in await board(server)
    assert len(edits) == 1


@pytest.mark.parametrize(
    "secret",
    [
        ["/weather set condition:Blizzard"],
        ["/weather unset"],
        ["/weather reroll"],
        ["/weather invent Gloom when:always"],
        ["/weather set condition:Blizzard", "/region add Lair hidden:True"],
        ["/weather set condition:Blizzard", "/weather undo"],
        ["/weather set condition:Earthquake"],
        ["/weather set condition:Blizzard", "/region add Moor"],
        ["/weather set condition:Blizzard", "/campaign setup units:metric"],
        ["/weather invent Gloom when:always", "/campaign calendar clock:12"],
    ],
    ids=" ".join,
)
async def test_no_edit_betrays_the_gms_hand(server, edits, secret):
    await server.gm("/weather set wind:3")
    await server.gm("/campaign announce board:True")
    await server.wait(0)
    edits.clear()
    for line in secret:
        await server.gm(line)
        await server.wait(0)
    assert not edits
    await server.gm("/weather advance 1 min")
    assert await server.today() in await board(server)


async def test_show_the_players_reaches_it(server):
    await server.gm("/campaign announce board:True")
    said = await server.gm("/weather set condition:Blizzard")
    assert "Blizzard" not in await board(server)
    await server.click(said, "Show the players")
    assert "Blizzard" in await board(server)
    await server.gm("/weather undo")
    assert "Blizzard" not in await board(server)


async def test_an_open_change_reaches_it(server):
    await server.gm("/campaign announce board:True")
    await server.gm("/weather advance 3d")
    await server.gm("/campaign setup units:metric")
    assert "°C" in await board(server)


@pytest.mark.parametrize(
    ("line", "gone"),
    [
        ("/region edit Moor hidden:True", "Moor"),
        ("/campaign setup reveal:now", "Thunderstorm at 11:00"),
    ],
)
async def test_what_players_may_no_longer_see_goes_at_once(server, line, gone):
    await server.gm("/region add Moor")
    await server.gm("/campaign announce board:True")
    await server.gm("/weather set wind:3")
    assert gone in await board(server)
    await server.gm(line)
    assert gone not in await board(server)


async def test_a_shared_one_has_each_visible_region_and_a_partys_own_has_none(server):
    scouts = await server.channel("scouts")
    await server.gm("/region add Moor")
    await server.gm("/region add Lair hidden:True")
    await server.gm("/party add Scouts region:Moor", scouts)
    await server.gm("/campaign announce board:True channel:#weather")
    await server.gm("/weather advance 4d", scouts)

    shared = await board(server, server.news)
    assert "15 May 2023" in shared
    assert "\nMoor " in shared
    assert "Main party Plains" in shared
    assert not any(word in shared for word in ("Lair", "Scouts", "19 May"))
    own = await board(server, scouts)
    assert "Moor · Friday 19 May 2023" in own
    assert "Plains" not in own


async def ticks_that_post(server, ticks):
    """Which of so many ticks add a message to the channel, counted from 1."""
    found = []
    for tick in range(1, ticks + 1):
        before = len(server.posts(server.general))
        await server.wait_until(f"2023-05-{14 + tick}T13:00:00+00:00")
        if len(server.posts(server.general)) > before:
            found.append(tick)
    return found


async def test_in_real_time_only_severe_weather_and_festivals_post(server):
    await server.gm("/campaign calendar preset:harptos")
    await server.gm("/campaign setup date:27 Hammer 1492")
    for line in (FAIR, TICK, "/campaign announce board:True"):
        await server.gm(line)
    await server.gm("/weather set condition:Blizzard starts:2d lasts:1h")
    assert await ticks_that_post(server, 6) == [2, 4]  # the blizzard, and Midwinter
    assert "2 Alturiak" in await board(server)


@pytest.mark.parametrize("setting", ["/campaign setup reveal:now", "/region add Moor"])
@pytest.mark.parametrize(
    ("storms", "posted"),
    [
        (["Blizzard starts:1d lasts:3d"], [1]),
        (["Blizzard lasts:3d"], [1]),  # which the board kept secret until then
        (["Blizzard starts:26h lasts:2h"], [2]),
        (["Gale starts:1d lasts:36h", "Hurricane starts:60h lasts:1d"], [1, 3]),
        (["Gale starts:1d lasts:2h", "Gale starts:2d lasts:2h"], [1, 2]),
    ],
    ids=str,
)
async def test_each_storm_is_posted_once(server, setting, storms, posted):
    for line in (setting, FAIR, TICK, "/campaign announce board:True"):
        await server.gm(line)
    for storm in storms:
        await server.gm(f"/weather set condition:{storm}")
    assert await ticks_that_post(server, 5) == posted


async def test_a_storm_that_it_showed_as_coming_is_not_posted_as_past(server):
    for line in (f"{FAIR} starts:16h", TICK, "/campaign announce board:True"):
        await server.gm(line)
    assert "Later thunderstorm" in await board(server)
    assert await ticks_that_post(server, 2) == []


async def test_a_deleted_one_comes_back(server):
    await server.gm("/campaign announce board:True")
    [message] = boards(server)
    server.env.backend.delete_message(server.general.id, message.id)
    await server.gm("/weather advance 1h")
    assert "09:00" in await board(server)
    assert boards(server)[0].pinned


@pytest.mark.parametrize("way", ["board:False", "off:True"])
async def test_turning_it_off_takes_it_down_and_undo_puts_it_back(server, way):
    await server.gm("/campaign announce board:True")
    await server.gm(f"/campaign announce {way}")
    assert not boards(server)
    await server.gm("/weather undo")
    assert "15 May" in await board(server)


async def test_it_moves_with_the_announcements_and_goes_with_its_campaign(server):
    await server.gm("/campaign announce board:True")
    await server.gm("/campaign announce channel:#weather")
    assert "15 May" in await board(server, server.news)
    assert not boards(server)
    await server.confirm("/campaign delete")
    await server.wait(0)
    assert not boards(server, server.news)


async def test_it_comes_down_while_another_campaign_has_its_channel(server):
    await server.gm("/campaign announce board:True channel:#weather")
    await server.gm("/weather advance 3d")
    await server.gm("/campaign new Other", server.news)
    await server.gm("/campaign announce board:True", server.news)
    assert "15 May" in await board(server, server.news)
    assert "board is not posted" in await server.gm("/party list")

    await server.gm("/campaign claim Other release:True", server.news)
    assert "18 May" in await board(server, server.news)
    assert boards(server, server.news)[0].pinned


async def test_it_reopens_its_thread_to_be_edited(server):
    thread = await server.thread_in(server.general)
    await server.gm("/campaign announce board:True", thread)
    with server.env.time_context():
        await server.bot.get_channel(thread.id).edit(archived=True)
    await server.gm("/weather advance 1h")
    assert "09:00" in await board(server, thread)
    with server.env.time_context():
        assert not (await server.bot.fetch_channel(thread.id)).archived


async def test_none_is_said_to_be_kept_in_a_deleted_channel(server):
    await server.gm("/campaign announce board:True channel:#weather")
    await server.delete(server.news)
    assert "board" not in await server.gm("/campaign announce")
    assert (await server.attempt("/campaign announce board:True")).refused
    await server.gm("/campaign announce channel:#general")
    assert "15 May" in await board(server)


async def test_an_import_draws_it_again(server, tmp_path):
    await server.gm("/campaign announce board:True")
    await server.gm("/weather advance 3d")
    (tmp_path / "backup.gz").write_bytes(await server.download("/campaign export"))
    as_exported = await board(server)
    await server.gm("/weather advance 3d")
    assert await board(server) != as_exported
    await server.confirm(f"/campaign import file:{tmp_path / 'backup.gz'}")
    assert await board(server) == as_exported


async def test_with_no_right_to_pin_it_works_and_the_gm_is_told_once(server):
    channel = await server.channel("plain", pin_messages=False)
    said = await server.gm("/campaign announce board:True", channel)
    assert "Give me Pin Messages" in said
    await server.gm("/weather advance 1h", channel)
    assert "09:00" in await board(server, channel)
    assert not boards(server, channel)[0].pinned
    assert "Pin Messages" not in await server.gm("/party list", channel)


async def test_a_channel_that_it_cannot_post_in_is_refused(server):
    channel = await server.channel("mute", send_messages=False)
    said = await server.attempt("/campaign announce board:True", channel)
    assert said.refused
    assert "Send Messages" in said


def test_the_invite_asks_for_pin_messages(server):
    asked = int(server.bot.invite_link.partition("permissions=")[2].split("&")[0])
    assert discord.Permissions(asked).pin_messages


@pytest.mark.parametrize("has_arrived", [True, False])
async def test_a_lost_reply_and_a_long_outage_leave_one(server, has_arrived):
    sender = server.bot.board_worker._sender

    async def lose_the_reply(board, really_post=sender.post):
        if has_arrived:
            await really_post(board)
        raise MaybeSent

    with mock.patch.object(sender, "post", lose_the_reply):
        await server.gm("/campaign announce board:True")
    await server.restart()
    await server.wait(3600)
    await server.gm("/weather advance 1h")
    assert "09:00" in await board(server)
