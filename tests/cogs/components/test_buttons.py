"""Pressing buttons: the GM's panel, and ids that the bot did not just post."""

import re
from typing import get_args

import pytest

from cogs.render import buttons

# The CRC-32 of `'plains'`, by which a button names a new campaign's only region.
PLAINS_HANDLE = "04e2342c"


# The panel


@pytest.fixture
async def panel(server):
    """The panel at 09:00 on 15 May."""
    return await server.gm("/weather advance 1h")


async def test_the_panel_advances_by_an_hour_and_by_a_day(server, panel):
    panel = await server.click(panel, "+1 hour")
    await server.click(panel, "+1 day")
    assert "16 May 2023, 10:00" in await server.today()


async def test_dusk_advances_to_sunset_and_then_offers_dawn(server, panel):
    panel = await server.click(panel, "Dusk")
    time_is_sunset = r"2023, (\d\d:\d\d).*sunset \1"
    assert re.search(time_is_sunset, await server.today(), re.DOTALL)
    assert panel.with_button("Dawn")


async def test_the_panel_shows_the_forecast(server, panel):
    assert "Forecast for Plains" in await server.click(panel, "Forecast")


async def test_the_panel_undoes_an_advance(server, panel):
    panel = await server.click(panel, "Dusk")
    assert "Undid an advance" in await server.click(panel, "Undo")
    assert "15 May 2023, 09:00" in await server.today()


async def test_a_panel_that_is_out_of_date_changes_nothing(server, panel):
    await server.gm("/weather advance 1d 1h")
    assert "moved on" in await server.click(panel, "+1 day")
    assert "16 May 2023, 10:00" in await server.today()


# Ids from elsewhere


async def test_every_button_but_topics_and_months_refuses_a_player(server):
    await server.gm("/weather advance 1d")
    before = await server.stored()
    revision = before.revision
    gm_actions = [
        buttons.AdvanceBy(revision, duration="1h"),
        buttons.OpenPanelForm("journey"),
        buttons.SubmitPanelForm("weather", nonce="x"),
        buttons.ConfirmAdvance(revision, target=9999, stop=False),
        buttons.Undo(revision, stage="confirmed"),
        buttons.PreviewJourney(revision, False, "60 mile - mile - - -"),
        buttons.Travel(revision, "all", "60 mile - mile - - -"),
        buttons.StayHere(revision, town=""),
        buttons.GoOn(),
        buttons.WaitItOut(revision, time_shown=""),
        buttons.GiveGear("cold"),
        buttons.GiveGearForJourney(0, "cold", "6 mile - mile - - -"),
        buttons.OpenForetelling(),
        buttons.Foretell(revision, days=1, truly=True),
        buttons.ShowForecast(),
        buttons.ShowTrueMonth(day=0),
        buttons.ShowHazards(),
        buttons.RollDangers(),
        buttons.RevealHazard(handle="x"),
        buttons.DismissHazard(handle="x"),
        buttons.ConfirmImport(revision),
        buttons.ConfirmDelete(revision),
        buttons.ConfirmNew("channel", gm=1, gm_is_a_role=False, name="Mine"),
        buttons.ConfirmClaim("channel", name="main"),
        buttons.ConfirmForget(revision, first_day=1),
        buttons.Cancel(revision),
        buttons.ShowPlayers(revision),
        buttons.OpenStart(),
        buttons.ChooseForStart("units", ""),
        buttons.OpenStartForm(),
        buttons.SubmitStartForm(),
        buttons.KeepStart(revision),
    ]
    tried = {type(action) for action in gm_actions}
    open_to_all = {buttons.ShowTopic, buttons.ShowMonth, buttons.ChooseHelp}
    assert tried | open_to_all == set(get_args(buttons.AnyAction))

    for action in gm_actions:
        custom_id = buttons.Button.of("Press", action).custom_id(None)
        said = await server.press(custom_id, who=server.playground.player)
        assert said.refused, action
    assert await server.stored() == before


@pytest.mark.parametrize(
    ("released_id", "answer"),
    [
        ("ww:topic:vision:", "Vision"),
        (f"ww:topic:vision:{PLAINS_HANDLE}", "Vision"),
        ("ww:advance:{revision}:1h", "15 May 2023, 10:00"),
        ("ww:confirm:{revision}:2040:0", "16 May 2023, 10:00"),  # 34 hours from day 0
        ("ww:undo:{revision}:ask", "Undid an advance of 1 hour"),
        ("ww:cancel", "Cancelled"),
    ],
)
async def test_a_button_that_version_1_posted_still_works(
    server, panel, released_id, answer
):
    stored = await server.stored()
    custom_id = released_id.format(revision=stored.revision)
    said = await server.press(custom_id, who=server.playground.gm)
    assert not said.refused
    assert answer in said


@pytest.mark.parametrize(
    "custom_id", [f"ww:tame:{PLAINS_HANDLE}", "ww:advance:soon:1h", "ww:"]
)
async def test_an_unknown_or_malformed_id_gets_a_polite_private_answer(
    server, custom_id
):
    said = await server.press(custom_id, who=server.playground.gm)
    assert said.refused
    assert "from another version of me, so it did nothing" in said


# A panel whose time is still right


async def test_a_panel_goes_on_working_after_weather_is_set(server, panel):
    await server.gm("/weather set condition:Drizzle")
    assert "moved on" not in await server.click(panel, "+1 hour")
    assert "15 May 2023, 10:00" in await server.today()


async def test_a_panels_undo_asks_before_taking_back_a_later_change(server, panel):
    await server.gm("/weather set condition:Gale")
    question = await server.click(panel, "Undo")
    assert "Undo this change?" in question
    assert "Undid setting Gale" in await server.click(question, "Confirm")


async def test_a_double_press_advances_once(server, panel):
    custom_id = panel.with_button("+1 hour").custom_id
    await server.press(custom_id)
    assert "moved on" in await server.press(custom_id)
    assert "15 May 2023, 10:00" in await server.today()
