"""When a campaign that runs in real time ticks."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.campaign.state import RealTime
from engine.common.clock import HOUR


def next_tick(real_time: RealTime, after: float) -> float:
    """The first tick after a timestamp. There is one for each local date.

    A time that daylight saving skips falls just after the jump, and one that it
    repeats falls the first time round.
    """
    zone = ZoneInfo(real_time.timezone)
    today = datetime.fromtimestamp(after, zone).date()
    at = time(hour=real_time.at // HOUR, minute=real_time.at % HOUR)
    dates = (today + timedelta(days) for days in range(-1, 3))
    ticks = (datetime.combine(date, at, zone).timestamp() for date in dates)
    return next(tick for tick in ticks if tick > after)
