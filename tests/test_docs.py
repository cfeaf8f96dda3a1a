"""The manual's examples work, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from docs.commands import reference
from engine.common.files.data_files import standard_file
from playground.simulation import furnish

PAGES = [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]

LOCAL_LINK = re.compile(r'(?:\]\(|src=")(?!https:)([^)"#]+)')
TOML_BLOCK = re.compile(r"```toml\n(.*?)```", re.DOTALL)
COMMAND_ON_ITS_OWN_LINE = re.compile(
    r"^`?(/(?:campaign|weather|region|party) [^`\n]+)$", re.MULTILINE
)
COMMAND_IN_A_TABLE = re.compile(r"\| `(/[^`]*[^`:])`")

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


def headings(page):
    """A page's headings, as links name them."""
    titles = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {
        re.sub(r"[^\w\- ]", "", title).lower().replace(" ", "-") for title in titles
    }


@pytest.mark.parametrize("page", [*PAGES, Path("CHANGELOG.md")], ids=str)
def test_every_link_to_a_section_finds_its_heading(page):
    for file, section in re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)\)", read(page)):
        assert section in headings(page.parent / file if file else page), file


@pytest.mark.parametrize("page", sorted(Path("docs/guide").iterdir()), ids=str)
def test_each_page_of_the_guide_opens_with_a_command(page):
    assert "```\n/" in read(page)[:160]


def test_the_manual_lists_the_commands_as_they_are():
    assert reference() in read("docs/commands.md"), "run python -m docs.commands"


def example_lines(page):
    """A page's command lines, in the order that a reader meets them."""
    patterns = (COMMAND_ON_ITS_OWN_LINE, COMMAND_IN_A_TABLE, COMMAND_WITH_A_VALUE)
    text = read(page)
    found = {
        match.start(1): match[1] for each in patterns for match in each.finditer(text)
    }
    return [found[start] for start in sorted(found)]


async def upload_tables(server, text):
    await server.gm("/campaign tables", file=("tables.toml", text.encode()))


async def upload_ash_storms(server):
    new_rows, ash_storm = TOML_BLOCK.findall(read("docs/tables.md"))
    tables = re.sub(r'  \{ roll = "46-60".*\n', new_rows, standard_file("classic"))
    await upload_tables(server, tables + ash_storm)


async def upload_example_climate(server):
    [climate] = TOML_BLOCK.findall(read("docs/rules/earth.md"))
    await upload_tables(server, climate)


async def upload_example_rules(server):
    [rules] = TOML_BLOCK.findall(read("docs/rules/your-own.md"))
    await upload_tables(server, rules)


async def play_a_season(server):
    await server.click(await server.gm("/weather advance 90d"), "Confirm")


# What some of a page's lines need.
PREPARATIONS = {
    Path("docs/guide/backups.md"): play_a_season,
    Path("docs/tables.md"): upload_ash_storms,
    Path("docs/rules/earth.md"): upload_example_climate,
    Path("docs/rules/your-own.md"): upload_example_rules,
}


def test_the_examples_are_found():
    assert len(example_lines("docs/guide/running-a-game.md")) > 20
    assert sum(len(example_lines(page)) for page in PAGES) > 70


@pytest.mark.parametrize("page", list(filter(example_lines, PAGES)), ids=str)
async def test_a_pages_lines_run_in_order_in_a_new_campaign(server, page):
    await furnish(server.playground)
    if page in PREPARATIONS:
        await PREPARATIONS[page](server)
    channels = server.playground.channels
    for line in example_lines(page):
        # Claims need a channel with a category, and one that no party has.
        channel = channels["reach" if "Frozen Reach" in line else "scouts"]
        said = await server.attempt(line, channel)
        assert not said.refused, f"{line}: {said}"


async def upload_example_calendar(server):
    [calendar] = TOML_BLOCK.findall(read("docs/calendars.md"))
    upload = ("calendar.toml", calendar.encode())
    return await server.gm("/campaign calendar", file=upload)


async def test_the_example_calendar_is_accepted(server):
    assert "812 MR" in await upload_example_calendar(server)


async def test_the_example_house_rule_brings_ash_storms(server):
    await upload_example_calendar(server)
    await upload_ash_storms(server)

    days = await server.almanac("days:999")
    assert any("Ash Storm" in day["conditions"] for day in days)


@pytest.mark.parametrize("step", ["day", "hour"])
async def test_the_manual_lists_the_almanacs_columns_as_they_are(server, step):
    first_row, *_ = await server.almanac(f"days:1 step:{step}")
    columns = ", ".join(f"`{name}`" for name in first_row)
    assert f"| `{step}` | {columns} |" in read("docs/commands.md")
