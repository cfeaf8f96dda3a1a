"""A script that times every command, button, menu, form and autocomplete."""

from collections import defaultdict
from statistics import median

from benchmarks.stopwatch import Stopwatch
from engine.systems.table_files import standard_tables

Timings = dict[str, list[float]]  # seconds, by step

SLOWEST_AUTOCOMPLETE = "slowest autocomplete"

_UNTIMED = "-"
_FORMS = {
    "the form of /campaign start": {"name": "Ten-Towns", "like": "Icewind Dale"},
    "the form of a journey": {"distance": "60", "to": "Targos"},
    "the form of set weather": {"condition": "Clear", "lasts": "2h"},
}
# Steps are `/commands`, `[Buttons]`, `<Menus: choices>` and those forms.
# One that starts with `-` only sets the scene.
_SCRIPT = """
/weather today; [Movement]; -/weather today; [Vision]; -/weather today; [Combat]
/weather effects pace:24 sight:60 tracks:5h; /weather effects pace:60 heading:NE
/campaign setup rules:pf1e; /weather today private:true; /weather advance 3d
/campaign tables what:rules; -/weather undo; -/weather undo
/weather history; /weather history yesterday; /weather outlook
/weather calendar; [◀]; [GM: days ahead]
/weather find weather:clear moon:full light:night; /weather find Tsunami
/campaign start; <World: harptos>; <Game: 5e>; <Units: metric>; <Weather: Scotland>
[Name, date]; the form of /campaign start; [Keep]; -/weather undo
-/campaign start; <Weather: Endless winter>; -[Cancel]
/weather help; <More: Travel>; /windchill 20 15; /weather why
/weather forecast; /weather forecast days:14
/weather almanac; /weather almanac days:3660; /weather almanac days:366 step:hour
/weather advance 1d; [+1 hour]; [+1 day]; [Dusk or Dawn]; [Undo]; [Forecast]
/weather undo; [Travel]; the form of a journey; -[Cancel]
-/weather advance 1h; [Set weather]; the form of set weather; -/weather undo
/weather travel distance:168; [One day]; [Go on]; [Cancel]; -/weather undo
/weather travel distance:2000; /party edit gear:cold; -/weather undo
-/weather forecast; [Foretell]; [False: 3]; -/weather undo
/weather advance 30d; [Cancel]; -/weather advance 30d; [Confirm]; -/weather undo
/weather set condition:Clear starts:2d; /weather unset; /weather reroll
-/weather set text:Hush; [Show the players]; -/weather unset
-/weather set condition:Quicksand lasts:1d
/weather hazards; [Roll dangers]; -/weather hazards; [Reveal]; [Dismiss]
/campaign setup; /campaign setup latitude:41; -/weather undo
/campaign setup like:Scotland; -/weather undo; /campaign setup like:Köln; -/weather undo
/weather invent Aurora when:night, clear; /weather invent; -/weather undo
/campaign gm; /campaign climate
/campaign announce channel:weather; -/weather undo
/campaign announce board:true; -/weather undo
/campaign realtime at:08:00 timezone:Europe/Oslo; -/weather undo
/campaign calendar preset:harptos; -/weather undo
/region add Extra; /region edit Extra terrain:hills; /region list
/party move Extra; -/party move Home; /region remove Extra
/party add Scouts; /party list; /party remove Scouts
/campaign new Other; [Confirm]; /campaign list; /campaign claim Other
-/campaign claim Other release:true
"""


async def time_everything(
    watch: Stopwatch, system: str, rounds: int
) -> dict[str, float]:
    """The median seconds for each step. This ends by deleting the campaign."""
    steps = [
        step.strip() for line in _SCRIPT.strip().split("\n") for step in line.split(";")
    ]
    untimed_commands = set(watch.playground.commands)
    if standard_tables(system).conditions.has_wind:
        steps.append("/weather carpet 30 180")
    else:
        untimed_commands.remove("weather carpet")

    timings: Timings = defaultdict(list)
    suggestions: Timings = defaultdict(list)
    for _ in range(rounds):
        await _time_script(watch, steps, timings)
        await _time_uploads(watch, timings)
        await _time_autocomplete(watch, suggestions)
    await _time_backups(watch, timings)

    for step in timings:
        untimed_commands -= {
            name for name in untimed_commands if step.startswith(f"/{name}")
        }
    assert not untimed_commands, untimed_commands
    medians = {step: median(seconds) for step, seconds in timings.items()}
    medians[SLOWEST_AUTOCOMPLETE] = max(map(median, suggestions.values()))
    return medians


async def _time_script(watch: Stopwatch, steps: list[str], timings: Timings) -> None:
    for step in steps:
        seconds = await _act(watch, step.removeprefix(_UNTIMED))
        if not step.startswith(_UNTIMED):
            timings[step].append(seconds)


async def _act(watch: Stopwatch, action: str) -> float:
    if action in _FORMS:
        return await watch.submit(_FORMS[action])
    if action.startswith("["):
        return await watch.press(*action.strip("[]").split(" or "))
    if action.startswith("<"):
        return await watch.choose(*action.strip("<>").split(": "))
    return await watch.command(action)


async def _time_uploads(watch: Stopwatch, timings: Timings) -> None:
    for command in ("/campaign tables", "/campaign calendar"):
        timings[command].append(await watch.command(command))
        file = await watch.last_download()
        timings[f"{command} file"].append(await watch.command(command, file=file))
        await watch.command("/weather undo")


async def _time_autocomplete(watch: Stopwatch, timings: Timings) -> None:
    for name, command in watch.playground.commands.items():
        for option in command.parameters:
            if option.autocomplete:
                seconds = await watch.autocomplete(name, option.name)
                timings[f"{name} {option.name}"].append(seconds)


async def _time_backups(watch: Stopwatch, timings: Timings) -> None:
    timings["/campaign export"].append(await watch.command("/campaign export"))
    file = await watch.last_download()
    timings["/campaign import"].append(
        await watch.command("/campaign import", file=file)
    )
    timings["[Confirm] import"].append(await watch.press("Confirm"))
    await watch.command("/weather advance 90d")  # so that there is something to forget
    await watch.press("Confirm")
    timings["/campaign forget"].append(await watch.command("/campaign forget"))
    timings["[Confirm] forget"].append(await watch.press("Confirm"))
    timings["/campaign delete"].append(await watch.command("/campaign delete"))
    timings["[Confirm] delete"].append(await watch.press("Confirm"))
