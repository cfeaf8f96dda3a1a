"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from engine.common.data_files import standard_file

PAGES = [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]


def toml_blocks(page):
    return re.findall(
        r"```toml\n(.*?)```", Path(page).read_text(encoding="utf-8"), re.DOTALL
    )


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links(page):
    targets = re.findall(
        r'(?:\]\(|src=")(?!https:)([^)"#]+)', page.read_text(encoding="utf-8")
    )
    assert not [target for target in targets if not (page.parent / target).exists()]


async def test_every_command_in_the_guide_runs(server):
    guide = Path("docs/running-a-game.md").read_text(encoding="utf-8")
    lines = re.findall(
        r"^`{0,1}(/campaign [^`\n]+)$", guide, re.MULTILINE
    ) + re.findall(r"\| `(/[^`]+)`", guide)
    for line in lines:
        await server.gm(line)
    assert len(lines) > 10


async def test_the_example_calendar_and_house_rule(server):
    [calendar], [rows, storm] = (
        toml_blocks("docs/calendars.md"),
        toml_blocks("docs/tables.md"),
    )
    assert "812 MR" in await server.gm(
        "/campaign calendar", file=("c", calendar.encode())
    )
    tables = re.sub(r'  \{ roll = "46-60".*\n', rows, standard_file("classic")) + storm
    await server.gm("/campaign tables", file=("t", tables.encode()))
    assert any(
        "Ash Storm" in row["conditions"] for row in await server.almanac("days:999")
    )
