"""The command line of `./run benchmark`."""

import argparse
import asyncio

from benchmarks import (
    climates,
    command_table,
    contention,
    inventions,
    limits,
    outlook,
    rivers,
)
from benchmarks.wire import morning
from benchmarks.wire import table as wire
from bot import tune_interpreter

PARTS = ("wire", "morning", "commands", "contention", "inventions", "outlook", "limits")
ONLY_BY_NAME = ("climates", "rivers")  # they are slow, and time nothing

parser = argparse.ArgumentParser(
    prog="./run benchmark", description="Prints the tables in the manual."
)
parser.add_argument(
    "part", nargs="?", choices=PARTS + ONLY_BY_NAME, help="just this one"
)
parser.add_argument("--all", action="store_true", help="commands: print every row")
parser.add_argument(
    "--servers",
    type=int,
    default=wire.SERVERS,
    help=f"wire: how many servers, of which one in {wire.GROUPS} joins a crowd",
)
arguments = parser.parse_args()
if arguments.servers < wire.GROUPS:
    parser.error(f"--servers must be at least {wire.GROUPS}")

tune_interpreter()
chosen = [arguments.part] if arguments.part else PARTS
if "wire" in chosen:
    asyncio.run(wire.report(arguments.servers))
if "morning" in chosen:
    asyncio.run(morning.report())
if "commands" in chosen:
    asyncio.run(command_table.report(every_row=arguments.all))
if "contention" in chosen:
    asyncio.run(contention.report())
if "inventions" in chosen:
    asyncio.run(inventions.report())
if "outlook" in chosen:
    asyncio.run(outlook.report())
if "limits" in chosen:
    asyncio.run(limits.report())
if "climates" in chosen:
    climates.report()
if "rivers" in chosen:
    rivers.report()
