"""What a GM does over the wire, each timed until its whole answer has arrived."""

from benchmarks.wire.connection import Connection
from benchmarks.wire.exchange import has_button, has_embed, is_for_players

# An advance is answered with the GM's panel and the players' news.
ADVANCED = (has_button("Undo"), is_for_players)


async def today(bot: Connection, server: int) -> float:
    exchange = await bot.command(server, "weather today")
    return await exchange.seconds_until(is_for_players)


async def advance(bot: Connection, server: int, duration: str) -> float:
    exchange = await bot.command(server, "weather advance", duration=duration)
    return await exchange.seconds_until(*ADVANCED)


async def choose_rules(bot: Connection, server: int, rules: str) -> float:
    exchange = await bot.command(server, "campaign setup", rules=rules)
    return await exchange.seconds_until(has_embed)
