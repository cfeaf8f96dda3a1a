"""A new release whose tables or rules differ, under a campaign that is being played."""

import pytest

from engine.campaign import editions
from engine.campaign.editions import FORECAST_CHANGED
from engine.systems.classic.spells import SpellRoller
from engine.systems.classic.system import Classic
from engine.systems.table_files import SYSTEMS

NEW_ROW = '''[[weather]]
name = "Ash Storm"
duration = "2d6 hours"

[[weather]]
name = "Monsoon"'''


async def play_into_a_gale(server):
    """Stop late on a day whose natural gale blows on past midnight."""
    await server.gm("/campaign setup terrain:sea latitude:20")
    hours = await server.almanac("days:366 step:hour")
    day = next(
        day
        for day in range(1, 365)
        if {hour["condition"] for hour in hours[day * 24 + 20 :][:8]} == {"Gale"}
    )
    question = await server.gm(f"/weather advance {day}d 14h")
    if question.with_button("Confirm"):
        await server.click(question, "Confirm")


async def conditions_by_hour(server, days):
    return [
        hour["condition"] for hour in await server.almanac(f"days:{days} step:hour")
    ]


async def all_about_today(server):
    effects = await server.player("/weather effects tracks:20h")
    return await server.today(), await server.history(), effects.text


async def test_a_renamed_row_changes_neither_the_past_nor_today(server, ship):
    await play_into_a_gale(server)
    before = await all_about_today(server)
    ship("classic", '"Gale"', '"Great Wind"')
    await server.restart()
    assert await all_about_today(server) == before


async def test_a_spell_runs_out_under_its_old_name_and_later_ones_have_the_new(
    server, ship
):
    await play_into_a_gale(server)
    ship("classic", '"Gale"', '"Great Wind"')
    await server.restart()
    hours = await conditions_by_hour(server, 366)
    assert hours[20:28] == ["Gale"] * 8
    assert "Gale" not in hours[30 * 24 :]
    assert "Great Wind" in hours


async def test_a_new_row_does_not_turn_a_running_gale_into_its_neighbour(server, ship):
    await play_into_a_gale(server)
    before = await conditions_by_hour(server, 5)
    ship("classic", '[[weather]]\nname = "Monsoon"', NEW_ROW)
    await server.restart()
    assert await conditions_by_hour(server, 5) == before


async def test_a_running_spell_outlasts_rules_that_would_not_have_begun_it(
    server, monkeypatch
):
    await play_into_a_gale(server)
    monkeypatch.setattr(SpellRoller, "check_for_precipitation", lambda *_: None)
    hours = await conditions_by_hour(server, 60)
    assert hours[20:28] == ["Gale"] * 8
    assert "Gale" not in hours[30 * 24 :]


async def test_the_forecast_after_an_upgrade_comes_true_in_any_steps(server, ship):
    await play_into_a_gale(server)
    ship("classic", '"Gale"', '"Great Wind"')
    await server.restart()
    forecast = await server.almanac("days:12 step:hour")
    for day in range(1, 6):
        await server.gm("/weather advance 1d")
        assert await server.almanac("days:3 step:hour") == forecast[day * 24 :][:72]


async def test_what_the_gm_set_stays(server, ship):
    await server.gm("/weather set condition:Gale starts:3d lasts:1d")
    await server.gm("/weather advance 3d")
    card = await server.today()
    await server.gm("/weather undo")

    ship("classic", '"Gale"', '"Great Wind"')
    await server.restart()
    await server.gm("/weather advance 3d")
    assert await server.today() == card


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_new_comment_changes_no_forecast_and_brings_no_notice(
    server, ship, system
):
    await server.gm(f"/campaign setup system:{system}")
    await server.gm("/weather advance 9d")
    before = await server.almanac("days:40 step:hour")
    ship(system, "\nsystem =", "\n# A remark.\nsystem =")
    await server.restart()
    assert FORECAST_CHANGED not in await server.gm("/party list")
    assert await server.almanac("days:40 step:hour") == before


async def test_the_gm_is_told_once_and_players_never(server, ship):
    await server.today()
    ship("classic", '"Gale"', '"Great Wind"')
    await server.restart()
    assert "upgraded" not in await server.player("/weather today")
    assert FORECAST_CHANGED in await server.gm("/weather advance 1d")
    await server.gm("/weather undo")
    await server.restart()
    assert FORECAST_CHANGED not in await server.gm("/party list")


async def test_a_new_edition_of_the_code_is_told_of_too(server, ship, monkeypatch):
    await server.today()
    monkeypatch.setattr(Classic, "edition", Classic.edition + 1)
    editions.current.cache_clear()  # which `ship` does again at the end
    await server.restart()
    assert FORECAST_CHANGED in await server.gm("/party list")


async def test_a_change_to_another_system_brings_no_notice(server, ship):
    await server.today()
    ship("levels", '"Clear"', '"Fine"')
    await server.restart()
    assert FORECAST_CHANGED not in await server.gm("/party list")


async def test_a_backup_from_before_an_upgrade_has_the_same_past(server, ship):
    await play_into_a_gale(server)
    before = await all_about_today(server)
    deleted = await server.confirm("/campaign delete")
    backup = await deleted.file()

    ship("classic", '"Gale"', '"Great Wind"')
    await server.restart()
    assert FORECAST_CHANGED in await server.confirm(
        "/campaign import", file=("b", backup)
    )
    assert await all_about_today(server) == before


async def test_own_tables_keep_the_effects_that_they_borrowed(server, ship):
    await server.gm("/campaign setup system:levels")
    own = await server.download("/campaign tables") + b"# mine"
    await server.gm("/campaign tables", file=("own.toml", own))
    backup = await server.download("/campaign export")

    ship("classic", '"Light Fog"', '"Haze"')  # which a row of those tables is like
    for system in ("levels", "province"):
        ship(system, '"Light Fog"', '"Haze"')
    await server.restart()
    await server.confirm("/campaign import", file=("backup", backup))
    await server.gm("/weather set condition:Fog starts:1d")
    assert "See ¼ range" in await server.gm("/weather advance 1d")


async def test_a_corrected_preset_moves_no_date_until_it_is_chosen_again(server, ship):
    await server.gm("/campaign calendar preset:harptos")
    await server.gm("/campaign setup date:10 Alturiak 1492")
    before = await server.today()
    ship("calendars/harptos", '"Alturiak"', '"Claw"')
    await server.restart()
    assert await server.today() == before

    assert "10 Claw 1492" in await server.gm("/campaign calendar preset:harptos")
