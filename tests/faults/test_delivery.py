"""The postman against a channel that fails at random, and remembers a nonce for two minutes."""

import asyncio
import random
from contextlib import suppress

import pytest

from engine.usecases import advances, outbox_worker
from engine.usecases import settings as setting_up
from engine.usecases.outbox_worker import MaybeSent, NotSent, Postman
from tests.support.server import GM


class Killed(BaseException):
    pass


class FlakyChannel:
    def __init__(self, clock, dice):
        self.clock, self.dice, self.posted, self.nonces, self.deleted = (
            clock,
            dice,
            [],
            {},
            set(),
        )

    async def send(self, post):
        fate = self.dice.choice(["ok", "ok", "offline", "5xx", "lost reply", "killed"])
        if fate in ("offline", "5xx"):
            raise NotSent if fate == "offline" else MaybeSent
        if self.clock() - self.nonces.get(post.nonce, (-999, 0))[0] > 120:
            self.posted.append(post.payload)
            self.nonces[post.nonce] = self.clock(), len(self.posted)
        if fate != "ok":
            raise MaybeSent if fate == "lost reply" else Killed
        return self.nonces[post.nonce][1]

    async def delete(self, post, message):
        self.deleted.add(message)


async def allowed(channel):
    pass


def herald(news, ping):
    return b"%d" % news.view.now


@pytest.mark.parametrize("seed", range(10))
async def test_each_announcement_arrives_once_in_order_or_the_gm_is_told(game, seed):
    dice = random.Random(seed)
    channel, doubts = FlakyChannel(game.now, dice), 0
    await setting_up.announce(game, GM, allowed, 200, None, False)
    for step in range(120):
        if step < 20:
            await advances.advance(game, GM, herald, "1h")
        with suppress(Killed):
            await Postman(game, channel).deliver(GM.guild)
        game.now.seconds += dice.choice([5, 10, 10, 30, 200])
        if notices := await outbox_worker.waiting_notices(game, GM):
            doubts += len(notices)
            await outbox_worker.clear_notices(game, GM, notices)
    minutes = list(map(int, channel.posted))
    assert minutes == sorted(set(minutes)) and len(minutes) + doubts >= 20
    assert not await Postman(game, channel).guilds_due()


async def test_an_undo_that_overtakes_a_post_still_withdraws_it(game):
    sending, undone = asyncio.Event(), asyncio.Event()

    class Slow(FlakyChannel):
        async def send(self, post):
            sending.set()
            await undone.wait()
            return 7

    channel = Slow(game.now, None)
    await setting_up.announce(game, GM, allowed, 200, None, False)
    await advances.advance(game, GM, herald, "1h")
    round_ = asyncio.create_task(Postman(game, channel).deliver(GM.guild))
    await sending.wait()
    await advances.undo(game, GM)
    undone.set()
    await round_
    assert channel.deleted == {7}
