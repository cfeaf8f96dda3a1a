"""Every command, button and autocomplete, on a new campaign and on one with 90,000 stored days."""

from collections import defaultdict
from statistics import median

from discord import app_commands

from benchmarks.bench import Bench, campaign
from engine.campaign import hazards
from engine.campaign.state import HazardRecord
from engine.common.clock import DAY
from engine.store import campaigns
from engine.systems.table_files import SYSTEMS
from engine.weather.day import Hazard

_ROUNDS, _REGIONS = 5, 24
_TEN_YEARS_AND_BACK = "/weather advance 3660d", "[Confirm]", "/weather undo"
_SEQUENCES = """
/weather today; [Movement]; -/weather today; [Vision]; -/weather today; [Combat]
/weather effects pace:24 sight:60 tracks:5h; /weather history; /weather history yesterday; /weather outlook
/weather help; /windchill 20 15; /weather why; /weather forecast; /weather forecast days:14
/weather almanac; /weather almanac days:3660; /weather almanac days:366 step:hour
/weather advance 1d; [+1 hour]; [+1 day]; [D]; [Undo]; [Forecast]; /weather undo
/weather advance 30d; [Cancel]; -/weather advance 30d; [Confirm]; -/weather undo
/weather set condition:Clear starts:2d; /weather unset; /weather reroll
/weather hazards; [Roll dangers]; -/weather hazards; [Reveal]; [Dismiss]
/campaign setup; /campaign setup latitude:41; -/weather undo; /campaign gm; /campaign climate
/campaign announce channel:weather; -/weather undo; /campaign realtime at:08:00 timezone:Europe/Oslo; -/weather undo
/campaign calendar preset:harptos; -/weather undo
/region add Extra; /region edit Extra terrain:hills; /region list; /party move Extra; -/party move Home
/region remove Extra; /party add Scouts; /party list; /party remove Scouts
"""


async def _plant_hazard(bench: Bench) -> None:
    app, guild = bench.table.bot.app, bench.table.guild.id
    async with app.changing(guild):
        request = await app.open(guild)
        now = request.party.clock
        hazards.remember(
            request,
            [
                HazardRecord(
                    0, "classic", Hazard(now, now + DAY, "Quicksand", "Quicksand", ())
                )
            ],
        )
        await campaigns.save(
            app.database, guild, request.as_change(), author=None, summary="a hazard"
        )


async def _time_everything(bench: Bench) -> dict[str, float]:
    """A step that starts with `-` only sets the scene."""
    seconds = defaultdict(list)
    tree = [
        each
        for each in bench.table.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
    ]
    request = await bench.table.bot.app.open(bench.table.guild.id)
    has_wind = request.tables(
        request.state.tables_id(request.state.regions[0].system)
    ).conditions.has_wind
    steps = [
        step.strip()
        for line in _SEQUENCES.strip().split("\n")
        for step in line.split(";")
    ]
    steps += ["/weather carpet 30 180"] * bool(has_wind)
    steps += [
        f"?{each.qualified_name} {option.name}"
        for each in tree
        for option in each.parameters
        if option.autocomplete
    ]
    for _ in range(_ROUNDS):
        for step in steps:
            if step == "/weather hazards":
                await _plant_hazard(bench)
            taken = await bench.do(step.lstrip("-"))
            if not step.startswith("-"):
                seconds["[Dusk or Dawn]" if step == "[D]" else step].append(taken)
        for command in "/campaign tables", "/campaign calendar":
            seconds[command].append(await bench.do(command))
            seconds[f"{command} file"].append(
                await bench.do(command, file=await bench.download())
            )
            await bench.do("/weather undo")
    seconds["/campaign export"].append(await bench.do("/campaign export"))
    seconds["/campaign import"].append(
        await bench.do("/campaign import", file=await bench.download())
    )
    seconds["[Confirm] import"].append(await bench.do("[Confirm]"))
    seconds["/campaign delete"].append(await bench.do("/campaign delete"))
    seconds["[Confirm] delete"].append(await bench.do("[Confirm]"))
    await bench.do("/weather advance 1h")
    seconds["[Use tamed rules]"].append(await bench.do("[Use tamed]"))
    missed = [
        each.qualified_name
        for each in tree
        if not any(f"/{each.qualified_name}" in step for step in seconds)
    ]
    assert missed == ["weather carpet"] * (not has_wind), missed
    return {step: median(taken) for step, taken in seconds.items()}


async def report() -> None:
    cells: dict[str, dict[str, str]] = defaultdict(dict)
    for system in SYSTEMS:
        async with campaign(system, _REGIONS) as bench:
            await bench.do("/weather advance 7d")
            new = await _time_everything(bench)
        async with campaign(system, _REGIONS) as bench:
            await bench.do("/weather advance 3660d")
            rate = 3660 * _REGIONS / await bench.do("[Confirm]")
            await bench.do("/weather advance 91d")
            await bench.do("[Confirm]")
            large = await _time_everything(bench)
        for timings in new, large:
            timings["slowest autocomplete"] = max(
                timings.pop(step) for step in list(timings) if step.startswith("?")
            )
        for step in new:
            cells[step][system] = f"{new[step] * 1000:,.1f} / {large[step] * 1000:,.1f}"
        async with campaign(system, 1) as bench:
            runs = [
                [await bench.do(step) for step in _TEN_YEARS_AND_BACK]
                for _ in range(_ROUNDS)
            ]
            alone = 3660 / median(confirm for _, confirm, _ in runs)
        cells["ten years, days a second: 1 region / 24"][system] = (
            f"{alone:,.0f} / {rate:,.0f}"
        )
    print(
        f"\n| ms, new / large | {' | '.join(SYSTEMS)} |\n|---|{'--:|' * len(SYSTEMS)}"
    )
    for step, row in cells.items():
        print(
            f"| {f'`{step}`' if step[0] in '/[' else step} | {' | '.join(row.get(system, '') for system in SYSTEMS)} |"
        )
