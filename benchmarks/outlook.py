"""How often the players' outlook is right."""

from collections.abc import Sequence
from datetime import date

from engine.campaign.campaign import Campaign
from engine.campaign.weather import rolling
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.systems.table_files import SYSTEMS
from engine.views.public.outlook import Guess, outlook
from engine.weather.conditions import WET
from engine.weather.summary import highlight


async def report(*, days: int = 7300) -> None:
    print(
        "\n| Names the weather / says wet or dry | Tomorrow | In two days | In three |"
    )
    print("|---|--:|--:|--:|")
    for system in SYSTEMS:
        campaign = Campaign(rolling.new_campaign(date(2001, 1, 1), "outlook"))
        campaign.change_region(0, system=system)
        rolling.roll_everywhere_again(campaign)
        outlooks = [outlook(campaign, 0, day * DAY).guesses for day in range(days)]
        by_days_ahead = zip(*outlooks, strict=True)
        cells = [_hit_rates(campaign, guesses) for guesses in by_days_ahead]
        print(f"| {system} | {' | '.join(cells)} |")


def _hit_rates(campaign: Campaign, guesses: Sequence[Guess]) -> str:
    named = 0
    wet_or_dry = 0
    for guess in guesses:
        day = timeline(campaign, 0, guess.day * DAY, (guess.day + 1) * DAY)
        truth = highlight(day).condition
        if guess.condition is truth:
            named += 1
        if (guess.condition.kind in WET) == (truth.kind in WET):
            wet_or_dry += 1
    return f"{named / len(guesses):.0%} / {wet_or_dry / len(guesses):.0%}"
