"""The measures over the wire, in order, as one table."""

from collections.abc import Iterator
from itertools import islice

from benchmarks.wire import cards, payloads
from benchmarks.wire.cards import Comparison
from benchmarks.wire.connection import Connection, connected
from benchmarks.wire.crowds import DEADLINE_SECONDS, Crowd, Outcome
from benchmarks.wire.process import resident_mib
from engine.effects.rules.rule_file import DEFAULT_RULES, standard_rule_names

SERVERS = 2_500  # the most that Discord puts on one shard
GROUPS = 25  # a crowd is one such group of the servers, and so is each rule set's trial


async def report(server_count: int = SERVERS) -> None:
    servers = [payloads.new_id() for _ in range(server_count)]
    groups = (servers[first::GROUPS] for first in range(GROUPS))
    async with connected("bot", servers) as ours:
        async with connected("benchmarks.wire.bare_bot", servers) as bare:
            await cards.use_everywhere(ours, servers)
            await cards.use_everywhere(bare, servers)
            print("\n| Over the wire | Result |")
            print("|---|--:|")
            await _kept_card_and_memory(ours, bare, servers)
            await _drawn_cards(ours, bare, groups)

        crowd = Crowd(ours, *islice(groups, 3))
        _crowd_rows(crowd, "confirm ten years", await crowd.advance_ten_years())
        crowd = Crowd(ours, *islice(groups, 3))
        _crowd_rows(crowd, "draw a forecast", await crowd.draw_forecasts())


async def _kept_card_and_memory(
    ours: Connection, bare: Connection, servers: list[int]
) -> None:
    kept = await cards.kept(ours, bare, servers)
    memory = Comparison(
        ours=await resident_mib(ours.process), bare=await resident_mib(bare.process)
    )
    _row(
        f"Resident memory with {len(servers):,} `classic` campaigns",
        f"{memory.ratio:.2f} × bare ({memory.ours:.0f} / {memory.bare:.0f} MiB)",
    )
    _card_row(f"`/weather today` in {len(servers):,} servers: a kept card", kept)


async def _drawn_cards(
    ours: Connection, bare: Connection, groups: Iterator[list[int]]
) -> None:
    drawn = {
        rules: await cards.drawn(ours, bare, next(groups), rules)
        for rules in standard_rule_names()
    }
    default = drawn.pop(DEFAULT_RULES)
    _card_row(f"A card that has to be drawn, under `{DEFAULT_RULES}`", default)
    rules = max(drawn, key=lambda rules: drawn[rules].ratio)
    _card_row(f"The same under `{rules}`, the slowest other rule set", drawn[rules])


def _card_row(title: str, seconds: Comparison) -> None:
    both = f"{seconds.ours * 1000:.1f} / {seconds.bare * 1000:.1f} ms"
    _row(title, f"{seconds.ratio:.2f} × bare ({both})")


def _crowd_rows(crowd: Crowd, work: str, outcome: Outcome) -> None:
    _row(
        f"{len(crowd.busy)} servers {work} at once: "
        f"missed the {DEADLINE_SECONDS}-second deadline",
        str(outcome.missed_deadlines),
    )
    _row("… all done after", f"{outcome.all_done:.1f} s")
    waits = {"today": outcome.longest_card, "advance 1h": outcome.longest_advance}
    for command, seconds in waits.items():
        title = f"… a quiet server's longest wait for `/weather {command}`"
        _row(title, f"{seconds * 1000:,.0f} ms")


def _row(title: str, result: str) -> None:
    print(f"| {title} | {result} |", flush=True)
