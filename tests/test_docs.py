"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from docs.commands import reference
from engine.common.data_files import standard_file
from playground.simulation import furnish
from playground.typed_line import parse_line

PAGES = [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]

LOCAL_LINK = re.compile(r'(?:\]\(|src=")(?!https:)([^)"#]+)')
TOML_BLOCK = re.compile(r"```toml\n(.*?)```", re.DOTALL)
COMMAND_ON_ITS_OWN_LINE = re.compile(r"^`{0,1}(/campaign [^`\n]+)$", re.MULTILINE)
COMMAND_IN_A_TABLE = re.compile(r"\| `(/[^`]+)`")

# One that has only a name, or that ends with an option's, is being spoken of.
COMMAND_WITH_A_VALUE = re.compile(
    r'[`"](/(?:windchill|\w+ \w+) (?!file`)[^`\n]*?[^`:])(?:`|" (?="/)|"$)',
    re.MULTILINE,
)


def read(page):
    return Path(page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_every_link_leads_to_a_file(page):
    targets = LOCAL_LINK.findall(read(page))
    broken = [target for target in targets if not (page.parent / target).exists()]
    assert not broken


def test_the_manual_lists_the_commands_as_they_are():
    assert reference() in read("docs/commands.md"), "run python -m docs.commands"


async def test_every_command_in_the_guide_runs(server):
    guide = read("docs/running-a-game.md")
    lines = COMMAND_ON_ITS_OWN_LINE.findall(guide) + COMMAND_IN_A_TABLE.findall(guide)
    assert len(lines) > 10
    for line in lines:
        said = await server.attempt(line)
        assert not said.refused, line


async def test_every_line_in_the_manual_can_be_typed_in_the_playground(server):
    await furnish(server.playground)
    manual = "\n".join(map(read, PAGES))
    lines = COMMAND_WITH_A_VALUE.findall(manual) + COMMAND_ON_ITS_OWN_LINE.findall(
        manual
    )
    assert len(lines) > 40
    for line in lines:
        command = parse_line(server.playground, line)
        assert line.startswith(f"/{command.name}")


async def upload_example_calendar(server):
    [calendar] = TOML_BLOCK.findall(read("docs/calendars.md"))
    upload = ("calendar.toml", calendar.encode())
    return await server.gm("/campaign calendar", file=upload)


async def test_the_example_calendar_is_accepted(server):
    assert "812 MR" in await upload_example_calendar(server)


async def test_the_example_house_rule_brings_ash_storms(server):
    await upload_example_calendar(server)
    new_rows, ash_storm = TOML_BLOCK.findall(read("docs/tables.md"))
    tables = re.sub(r'  \{ roll = "46-60".*\n', new_rows, standard_file("classic"))
    tables += ash_storm
    await server.gm("/campaign tables", file=("tables.toml", tables.encode()))

    days = await server.almanac("days:999")
    assert any("Ash Storm" in day["conditions"] for day in days)
