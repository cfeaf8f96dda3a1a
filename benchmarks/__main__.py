"""The command line of `./run benchmark`."""

import argparse
import asyncio

from benchmarks import commands, contention, outlook
from bot import tune_interpreter

REPORTS = {
    "commands": commands.report,
    "contention": contention.report,
    "outlook": outlook.report,
}

parser = argparse.ArgumentParser(
    prog="./run benchmark", description="Prints the tables in docs/performance.md."
)
parser.add_argument("part", nargs="?", choices=REPORTS, help="just this one")
chosen = parser.parse_args().part
tune_interpreter()
for name, report in REPORTS.items():
    if chosen in (None, name):
        asyncio.run(report())
