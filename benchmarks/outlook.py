"""How often the players' outlook is right."""

from datetime import date

from engine.campaign import rolling
from engine.campaign.timeline import timeline
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY
from engine.systems.table_files import SYSTEMS
from engine.views.outlook import outlook
from engine.weather.conditions import WET
from engine.weather.summary import highlight

_DAYS = 7300


async def report() -> None:
    print(
        "\n| Names the weather / says wet or dry | Tomorrow | In two days | In three |\n|---|--:|--:|--:|"
    )
    for system in SYSTEMS:
        campaign = Campaign(rolling.new_campaign(date(2001, 1, 1), "outlook"))
        campaign.change_region(0, system=system)
        rolling.roll_again(campaign, [0])
        truths = [
            highlight(timeline(campaign, 0, day * DAY, (day + 1) * DAY)).condition
            for day in range(_DAYS + 3)
        ]
        cells = []
        for guesses in zip(
            *(outlook(campaign, 0, day * DAY).guesses for day in range(_DAYS)),
            strict=True,
        ):
            named = sum(guess.condition is truths[guess.day] for guess in guesses)
            wet = sum(
                (guess.condition.kind in WET) == (truths[guess.day].kind in WET)
                for guess in guesses
            )
            cells.append(f"{named / _DAYS:.0%} / {wet / _DAYS:.0%}")
        print(f"| {system} | {' | '.join(cells)} |")
