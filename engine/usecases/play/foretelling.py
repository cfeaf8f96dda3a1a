"""Telling a party of the days ahead, for a spell or a skill check."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.campaign.weather.false_days import false_weather
from engine.campaign.weather.timeline import weather_between
from engine.common import limits
from engine.common.clock import DAY, midnight_after
from engine.common.errors import Refusal
from engine.common.text import counted
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request
from engine.views.gm.panel import Panel
from engine.views.public.foretelling import Foretelling


@dataclass(frozen=True)
class Foretold:
    """A foretelling that has been sent."""

    days: int
    truly: bool
    panel: Panel
    posted_in: int | None  # another channel than the caller's


@gm_change
def foretell(
    request: Request,
    render: Callable[[Foretelling], bytes],
    *,
    days: int,
    truly: bool,
    revision: int,
) -> Foretold:
    """Tell of the rest of today and so many days after it, but of no hazard."""
    request.require_revision(revision)
    request.require_one_party()
    if not 1 <= days <= limits.FORECAST_DAYS:
        raise Refusal(f"I can foretell 1 to {limits.FORECAST_DAYS} days.")
    campaign = request.campaign
    region = request.party.region
    now = request.party.clock
    end = midnight_after(now) + days * DAY
    if truly:
        spans = weather_between(campaign, region, now, end)
    else:
        spans = false_weather(campaign, request.party, end)
    told = Foretelling(campaign.dates, request.state.units, spans)
    posted_in = request.announce(render(told))
    request.save(f"foretelling {counted(days, 'day')}")
    return Foretold(days, truly, request.panel(), posted_in)
