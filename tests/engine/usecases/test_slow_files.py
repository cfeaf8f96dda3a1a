"""Work on a GM's own files is done once, and waits its turn."""

import tomllib

import pytest

from engine.calendar.files import preset_text
from engine.common.files.data_files import standard_file
from engine.effects.rules.rule_file import standard_rules_text
from engine.store import files
from engine.usecases.ask import player_queries
from engine.usecases.setup.calendars import change_calendar
from engine.usecases.setup.own_files import change_tables
from engine.usecases.setup.place_options import PlaceOptions
from engine.usecases.setup.settings import SetupOptions, setup
from tests.support.server import GM, Attachment

UPLOADS = {
    "tables": (change_tables, standard_file("classic")),
    "rules": (change_tables, standard_rules_text("5e")),
    "calendar": (change_calendar, preset_text("harptos")),
}


@pytest.fixture
def queued(app, monkeypatch):
    """The server of each piece of work that has gone through the queue."""
    guilds = []
    run = app.queue.run

    async def counted(guild, work):
        guilds.append(guild)
        return await run(guild, work)

    monkeypatch.setattr(app.queue, "run", counted)
    return guilds


@pytest.mark.parametrize(("change", "text"), UPLOADS.values(), ids=UPLOADS)
async def test_an_upload_is_parsed_once_in_its_turn(
    app, queued, monkeypatch, change, text
):
    text += "\n# to be parsed once"
    parsed = []
    loads = tomllib.loads
    monkeypatch.setattr(
        tomllib, "loads", lambda each: parsed.append(each) or loads(each)
    )
    await change(app, GM, file=Attachment(text.encode()))
    assert parsed.count(text) == 1
    assert set(queued) == {GM.guild}


async def test_an_outlook_waits_its_turn_only_on_own_tables(app, queued):
    await setup(app, GM, PlaceOptions(), SetupOptions(outlook=True))
    queued.clear()
    await player_queries.outlook(app, GM)
    assert queued == []

    text = standard_file("classic") + "\n# my own"
    await change_tables(app, GM, file=Attachment(text.encode()))
    queued.clear()
    await player_queries.outlook(app, GM)
    assert queued == [GM.guild]


@pytest.mark.parametrize(("change", "text"), UPLOADS.values(), ids=UPLOADS)
async def test_a_question_waits_its_turn_only_while_an_upload_must_be_parsed_again(
    app, queued, change, text
):
    await change(app, GM, file=Attachment(f"{text}\n# my own".encode()))
    files._KEPT.clear()  # as a restart does
    queued.clear()
    for _ in range(2):
        await player_queries.today_for_button(app, GM, "")
    assert queued == [GM.guild]


async def test_tables_that_were_uploaded_with_no_edits_never_make_one_wait(app, queued):
    await change_tables(app, GM, file=Attachment(standard_file("classic").encode()))
    files._KEPT.clear()
    queued.clear()
    await player_queries.today_for_button(app, GM, "")
    assert queued == []
