"""Worked answers, against sums done from the printed tables. The sun is up from 06:00 to 18:00."""

import pytest

from cogs.render.public.card import card_embed
from cogs.render.public.effects import effects
from engine.common.clock import DAY
from engine.common.units import Units
from engine.effects.dangers import roll_dangers
from engine.effects.ground import ground_at
from engine.effects.tracking import tracking_penalty
from engine.views.player_view import Question
from tests.support.campaigns import staged

CLEAR = (0, "Clear", 5)


def h(hours):
    return round(hours * 60)


def shown(view, topic, **question):
    return (
        effects(view, topic, Question(**question))
        .embeds[0]["description"]
        .replace("**", "")
    )


def ground_of(view):
    return ground_at(view.spans, view.now)


def on_card(view):
    return card_embed(view)["description"].replace("**", "")


@pytest.mark.parametrize(
    ("condition", "wind", "speeds"),
    [
        ("Heavy Rainstorm", 29, (0.75, 1, 0.75)),
        ("Heavy Rainstorm", 30, (0.75, 0.75, 0.75)),
        ("Heavy Blizzard", 60, (0.125, 0.25, 0)),
        ("Thunderstorm", 45, (0.5, 0.5, 0.5)),
        ("Clear", 75, (0, 0, 0)),
    ],
)
def test_weather_and_wind_do_not_multiply(condition, wind, speeds):
    assert staged((0, condition, wind), now=0).effects.move == speeds


def test_a_days_march_hour_by_hour():
    view = staged(
        CLEAR,
        (h(9), "Sleetstorm", 10),
        (h(12), "Gale", 50),
        (h(15), "Clear", 5),
        (h(19), "Heavy Fog", 1),
        now=h(8),
    )
    # 2 miles an hour: 6 fair hours, 3 of sleet at 3/4 or 1/2, and 3 of gale at 1/4 or nothing.
    text = shown(view, "movement", pace=24)
    assert "18 miles on foot, 16.5 miles mounted, 15 miles by cart" in text
    assert (
        "09:00–12:00 Sleetstorm: 4.5 miles on foot, 3 miles mounted, 3 miles by cart"
        in text
    )
    assert "today's march covers ¾ of the usual distance" in on_card(view)


def test_a_march_counts_only_the_daylight_that_players_may_know_of():
    view = staged(CLEAR, (h(9), "Gale", 50), now=h(8), reveal="now")
    assert "So far today, at 24 miles in fair weather: 4 miles" in shown(
        view, "movement", pace=24
    )
    assert "Gale" not in shown(view, "movement", pace=24) + on_card(
        view
    ) and "high" not in on_card(view)


@pytest.mark.parametrize(
    ("condition", "answer"),
    [
        ("Heavy Fog", "2 ft, or 30 ft"),
        ("Light Fog", "15 ft, or 45 ft"),
        ("Blizzard", "10 ft, or 30 ft"),
        ("Sandstorm", "0 ft, or 0 ft"),
    ],
)
def test_sight(condition, answer):
    assert f"you see {answer} by infravision" in shown(
        staged((0, condition, 5), now=0), "vision", sight=60
    )


@pytest.mark.parametrize(
    ("periods", "age", "penalty"),
    [
        ([(h(8), "Drizzle", 5), (h(10), "Clear", 5)], 5, -12),
        ([(h(8), "Drizzle", 5), (h(10), "Clear", 5)], 3, -6),
        (
            [
                (h(8), "Drizzle", 5),
                (h(10), "Light Rainstorm", 5),
                (h(10.5), "Clear", 5),
            ],
            5,
            -42,
        ),
        ([(h(8), "Light Rainstorm", 5), (h(10), "Clear", 5)], 5, -100),
        ([(h(8), "Light Rainstorm", 5), (h(10), "Clear", 5)], 2, 0),
        (
            [(h(8), "Heavy Snowstorm", 5), (h(10), "Drizzle", 5), (h(11), "Clear", 5)],
            5,
            -31,
        ),
        ([(h(8), "Heavy Fog", 5), (h(10), "Clear", 5)], 5, 0),
        ([(h(8), "Heavy Fog", 5)], 5, -60),
        ([(h(8), "Windstorm", 50), (h(9), "Clear", 5)], 5, -100),
    ],
)
def test_tracks_suffer_from_all_that_fell_since_they_were_made(periods, age, penalty):
    view = staged(CLEAR, *periods, now=h(12))
    assert (
        tracking_penalty(view.rules, view.spans, made=view.now - h(age), now=view.now)
        == penalty
    )


def test_the_card_of_a_thunderstorm():
    text = on_card(
        staged(
            CLEAR, (h(14), "Thunderstorm", 34, 1.5), (h(18), "Clear", 5), now=h(14) + 20
        )
    )
    for line in (
        "Move ½ speed on foot, mounted or by cart",
        "See ¾ range, infravision too",
        "Track −20% so far (−10% every 10 minutes)",
        "Lost +10% (+30% mounted)",
        "Fight missiles ½ range, −1 to hit; eagle-sized fliers grounded; no torches",
        "Danger lightning: keep away from trees",
        "Ground 0.5 in of rain so far",
        "Later clearing at 18:00 · today's march covers 83% of the usual distance",
    ):
        assert line in text.split("\n")


def test_a_fair_day_has_no_rows():
    assert "**" not in card_embed(staged(CLEAR, now=h(8)))["description"]


def test_combat_in_a_gale():
    text = shown(staged((0, "Gale", 62), now=0), "combat")
    for fact in (
        "Missiles impossible",
        "weapons −1 to hit",
        "Plane of Air",
        "Torches and small fires",
        "Dexterity",
        "Gusts",
    ):
        assert fact in text


@pytest.mark.parametrize(
    ("condition", "note", "above"),
    [
        ("Monsoon", "Gusts", 40),
        ("Light Snowstorm", "Drifts", 20),
        ("Clear", "Gaseous form", 35),
    ],
)
def test_thresholds_of_wind(condition, note, above):
    found = [
        note in [each.name for each in staged((0, condition, wind), now=0).notes]
        for wind in (above, above + 1)
    ]
    assert found == [False, True]


@pytest.mark.parametrize(("air", "chill"), [(35, None), (34, 16), (20, -6)])
def test_cards_show_wind_chill_below_35(air, chill):
    assert staged((0, "Clear", 15), now=0, air=air).current.wind_chill(DAY) == chill


def test_snow_and_rain_so_far_count_from_the_start_of_the_wet_weather():
    view = staged(
        (0, "Heavy Snowstorm", 5, 2),
        (h(2), "Heavy Rainstorm", 5, 0.5),
        now=h(3),
        yesterday=(CLEAR, (h(21), "Heavy Snowstorm", 5, 2)),
    )
    assert (ground_of(view).snow, ground_of(view).rain) == (10, 0.5)
    over = staged(
        (0, "Heavy Snowstorm", 5, 2),
        (h(2), "Clear", 5),
        now=h(3),
        yesterday=(CLEAR, (h(21), "Heavy Snowstorm", 5, 2)),
    )
    assert ground_of(over).snow == 10


@pytest.mark.parametrize(
    ("now", "air", "icing", "freezing"),
    [
        (1, 32, False, True),
        (1, 30, True, True),
        (13.9, 30, True, False),
        (13.9, 31, False, False),
        (14, 30, False, False),
    ],
)
def test_icing_within_twelve_hours_of_rain(now, air, icing, freezing):
    ground = ground_of(
        staged((0, "Light Rainstorm", 5, 1), (h(2), "Clear", 5), now=h(now), air=air)
    )
    assert (ground.icing, ground.freezing_rain) == (icing, freezing)


@pytest.mark.parametrize(("now", "inches"), [(1, 9), (2, 18), (3, 18), (5, 12), (9, 0)])
def test_a_flood_rises_to_three_times_the_fall_stands_and_drains(now, inches):
    periods = (
        (0, "Flash Flood", 5, 3, False, 6, "Heavy Rainstorm"),
        (h(2), "Flash Flood", 5, 0, False, 6),
        (h(4), "Clear", 5),
    )
    assert ground_of(staged(*periods, now=h(now))).flood == inches


@pytest.mark.parametrize(
    ("hours", "now", "mud"), [(5, 1, False), (6, 5.9, True), (6, 6, False)]
)
def test_a_downpour_of_six_inches_leaves_mud_until_dawn(hours, now, mud):
    yesterday = (
        CLEAR,
        (h(10), "Rain Forest Downpour", 2, 1),
        (h(10 + hours), "Clear", 5),
    )
    assert ground_of(staged(CLEAR, now=h(now), yesterday=yesterday)).mud is mud


def test_metric_reaches_into_the_effect_texts():
    text = shown(
        staged((0, "Heavy Blizzard", 50), now=0, units=Units.METRIC), "movement"
    )
    assert (
        "up to 3 m an hour" in text
        and "(3d6) × 0.3 m high" in text
        and " ft" not in text
    )


@pytest.mark.parametrize(
    ("wind", "least", "most"), [(49, 0, 0), (50, 1, 6), (79, 3, 18)]
)
def test_gusts_roll_a_die_for_each_full_10_mph_over_40(wind, least, most):
    gale = staged((0, "Gale", wind), now=0)
    rolled = [
        roll_dangers(gale.notes, gale.current, seed="seed", now=DAY + minute)[0]
        for minute in range(1440)
    ]
    damage = [int(result.split()[0]) for each in rolled for result in each.outcomes]
    assert least <= min(damage) <= least + 2 and most - 2 <= max(damage) <= most
    assert len(damage) / (2 * 1440) == pytest.approx(0.1, abs=0.025)


def test_hail_does_a_point_a_turn_for_each_half_inch():
    hail = staged((0, "Hailstorm", 5, 0, False, 3), now=0)
    [rolled] = roll_dangers(hail.notes, hail.current, seed="seed", now=DAY)
    assert rolled.outcomes == [f"3 damage at 00:{minute}0" for minute in range(6)]
