"""Every part of the benchmark at a tiny size: it runs, and prints a whole table."""

import re
import subprocess
import sys
from pathlib import Path

from benchmarks import (
    climates,
    command_table,
    contention,
    inventions,
    limits,
    outlook,
    rivers,
)
from benchmarks.command_table import Size
from benchmarks.wire import morning
from benchmarks.wire import table as wire
from engine.systems.table_files import SYSTEMS

NUMBER = r"\d[\d,]*(\.\d+)?"


def table(capsys):
    """The cells of the printed table by their row's title, with `#` for each number."""
    heading, rule, *lines = capsys.readouterr().out.strip().splitlines()
    assert re.fullmatch(r"(\|--[-:])+\|", rule)
    assert {line.count("|") for line in [heading, *lines]} == {rule.count("|")}
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return [
        (title, [re.sub(NUMBER, "#", cell) for cell in cells]) for title, *cells in rows
    ]


def figures(capsys):
    return [cells for _, cells in table(capsys)]


async def test_wire(capsys):
    await wire.report(server_count=wire.GROUPS)
    memory = [["# × bare (# / # MiB)"]]
    card = [["# × bare (# / # ms)"]]
    crowd = [["#"], ["# s"], ["# ms"], ["# ms"]]
    assert figures(capsys) == memory + 3 * card + 2 * crowd


async def test_morning(capsys):
    await morning.report(count=2)
    assert figures(capsys) == 2 * [["# s", "# ms", "# ms"]]


async def test_commands(capsys):
    size = Size(systems=["classic"], regions=1, days=15, rounds=1)
    await command_table.report(size, every_row=False)
    rows = dict(table(capsys))
    assert {"`/weather today`", "`[Undo]`", "slowest autocomplete"} <= rows.keys()
    assert all(cells == ["# / #"] for cells in rows.values())


async def test_contention(capsys):
    await contention.report(regions=2, days=15)
    assert figures(capsys) == 7 * [["#", "#"]]


async def test_inventions(capsys):
    await inventions.report(counts=(0, 1), days=15)
    assert figures(capsys) == 2 * [["#", "#", "#"]]


async def test_outlook(capsys):
    await outlook.report(days=3)
    assert table(capsys) == [(system, 3 * ["#% / #%"]) for system in SYSTEMS]


async def test_limits(capsys):
    await limits.report(share=0.01)
    assert figures(capsys) == 6 * [["#", "#", "#"]] + 2 * [["#", "", ""]]


def test_climates(capsys):
    climates.report(years=1, most_climates=2)
    assert figures(capsys) == [
        ["#°C off on average, and #°C at most"],
        ["# / # climates"],
        ["# of # figures"],
    ]


def test_rivers(capsys):
    rivers.report(seeds=1, years_each=1)
    assert figures(capsys) == 6 * [["#", "# to #", "#"]]


def test_the_command_line_offers_every_part():
    command = [sys.executable, "-m", "benchmarks", "--help"]
    usage = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)
    assert (
        "{wire,morning,commands,contention,inventions,outlook,limits,climates,rivers}"
        in usage
    )
