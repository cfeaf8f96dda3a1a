"""The files that cost the most to read, of those that an upload may be."""

import json
import tomllib
from collections.abc import Callable

from engine.calendar.files import read_calendar
from engine.calendar.leaps import LONGEST_CYCLE, MOST_LEAPS
from engine.calendar.model import Calendar
from engine.common import limits
from engine.common.files.data_files import standard_file
from engine.effects.rules.rule_file import read_rules
from engine.systems.table_files import read_tables

_NOTE = (
    '{name="n",topic="sea",text="t",brief="b",above_wind=1,by_day=true,outcome="{}",'
    'every=1,chance=1,dice="30d33",per_wind=1,per_detail=true},'
)
_WHEN = '{wind="1 to 2",snow="over 1",humid=true,kinds=[' + '"Fog",' * 15 + "]},"
_EFFECT = (
    '{topic="danger",text="t",brief="b",name="n",group="g",move=1,sight=1,dc=1,'
    'chance=1,outcome="{}",dice="30d33"},'
)


def _classic(rows: int) -> str:
    """So many weather rows. Each new one has 20 notes, and 20 secrets full of dice."""
    text = standard_file("classic")
    secrets = json.dumps(["{30d33}" * 42] * 20)
    for row in range(len(tomllib.loads(text)["weather"]), rows):
        text += f'[[weather]]\nname="w{row}"\nhazard=true\n'
        text += f"secrets={secrets}\nnotes=[{_NOTE * 20}]\n"
    return text


def _earth(rows: int) -> str:
    """So many climates. Each new one has 20 other names."""
    text = standard_file("earth")
    climates = tomllib.loads(text)["climates"]
    for row in range(len(climates), rows):
        names = [f"Place {row} {number}" for number in range(20)]
        climate = climates[0] | {"name": f"Climate {row}", "also": names}
        text += "[[climates]]\n"
        text += "".join(f"{key}={json.dumps(climate[key])}\n" for key in climate)
    return text


def _rules(count: int) -> str:
    """So many full rules, with words in the wrong case, which are slower to read."""
    rule = f"when=[{_WHEN * 20}]\nunless=[{_WHEN * 20}]\neffects=[{_EFFECT * 20}]\n"
    rows = [f'[[rules]]\nname="r{row}"\n{rule}' for row in range(count)]
    return 'game="g"\n' + "".join(rows)


def _calendar(items: int) -> str:
    """Every leap rule that it may have, each with a long list of years."""
    years = list(range(1, items // MOST_LEAPS - 1))
    leap = f"{{every={LONGEST_CYCLE},years={years}}},".replace(" ", "")
    month = f'[[months]]\nname="m"\ndays=4900\nleaps=[{leap * MOST_LEAPS}]\n'
    return f'name="c"\nyear=1\n{month}'


def _calendar_in_use(text: str) -> Calendar:
    """A calendar, with the running totals that its first date works out."""
    calendar = read_calendar(text).calendar
    calendar.weekdays_before(calendar.date(0))
    return calendar


def _padded(text: str, share: float) -> str:
    """A file with a share of the lines of comment that it has room for."""
    spare_bytes = limits.UPLOAD_BYTES - len(text.encode())
    lines = min(spare_bytes // 2, limits.FILE_LINES - text.count("\n"))
    assert lines >= 0, "too large to upload"
    return text + "#\n" * round(lines * share)


def worst_files(share: float = 1) -> dict[str, tuple[Callable[[str], object], str]]:
    """The reader and the text of each, by its description, at a share of full size."""
    classic = _padded(_classic(round(100 * share)), share)
    earth = _padded(_earth(round(500 * share)), share)
    rules = _padded(_rules(round(100 * share)), share)
    calendar = _padded(_calendar(round(limits.FILE_ITEMS * share)), share)
    return {
        "`classic`, full of notes and dice": (read_tables, classic),
        "`earth`, with 500 climates": (read_tables, earth),
        "100 full rules": (read_rules, rules),
        "a calendar full of leap years": (_calendar_in_use, calendar),
    }
