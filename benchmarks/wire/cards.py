"""`/weather today` beside the bare bot's, in rounds that alternate between them."""

import asyncio
from dataclasses import dataclass
from statistics import median

from benchmarks.wire import actions
from benchmarks.wire.connection import Connection

_ROUNDS = 10
_AT_ONCE = 25
_SETTLE_SECONDS = 0.05  # a bot has a little left to do after its last message


@dataclass(frozen=True)
class Comparison:
    """One measure of both bots."""

    ours: float
    bare: float

    @property
    def ratio(self) -> float:
        return self.ours / self.bare


async def use_everywhere(bot: Connection, servers: list[int]) -> None:
    """Ask for two cards in each server: one begins its campaign, and one is kept."""
    for first in range(0, len(servers), _AT_ONCE):
        batch = servers[first : first + _AT_ONCE]
        for _ in range(2):
            await asyncio.gather(*(actions.today(bot, server) for server in batch))


async def kept(ours: Connection, bare: Connection, servers: list[int]) -> Comparison:
    return _middle([await _round(ours, bare, share) for share in _shares(servers)])


async def drawn(
    ours: Connection, bare: Connection, servers: list[int], rules: str
) -> Comparison:
    """The first card after a change, which is drawn while its asker waits."""
    rounds = []
    for share in _shares(servers):
        for server in share:
            await actions.choose_rules(ours, server, rules)
            await actions.advance(ours, server, "2d")
        rounds.append(await _round(ours, bare, share))
    return _middle(rounds)


def _shares(servers: list[int]) -> list[list[int]]:
    """The servers of each round."""
    return [servers[first::_ROUNDS] for first in range(min(_ROUNDS, len(servers)))]


def _middle(rounds: list[Comparison]) -> Comparison:
    """The round with the median ratio."""
    return sorted(rounds, key=lambda each: each.ratio)[len(rounds) // 2]


async def _round(ours: Connection, bare: Connection, servers: list[int]) -> Comparison:
    return Comparison(
        ours=await _median_seconds(ours, servers),
        bare=await _median_seconds(bare, servers),
    )


async def _median_seconds(bot: Connection, servers: list[int]) -> float:
    await asyncio.sleep(_SETTLE_SECONDS)
    return median([await actions.today(bot, server) for server in servers])
