"""Campaigns whose days pass with the real ones: setting the schedule."""

from engine.calendar.reading.times_of_day import read_clock_time
from engine.campaign.audiences import is_taken, shared_channel
from engine.campaign.state import RealTime
from engine.common.errors import Refusal, quoted
from engine.common.text import folded
from engine.common.timezones import find_timezone
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels, KnownChannels, look_up
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.posting.channel_checks import check_announcement_channel
from engine.usecases.request import Request
from engine.views.gm.settings_view import Schedule, schedule

_WORDS_FOR_ON = ("on", "resume")
_WORDS_FOR_OFF = ("off", "stop", "never", "none")


async def configure(
    app: App,
    caller: Caller,
    channels: Channels,
    *,
    at: str | None = None,
    timezone: str | None = None,
    days: int | None = None,
) -> Schedule | None:
    """Start, change or stop real time, and return the schedule if there is one."""
    if at and folded(at) in _WORDS_FOR_OFF:
        await _stop(app, caller)
        return None
    if not (at or timezone or days):
        return await _show(app, caller)
    known = await look_up(channels, await _possible_channels(app, caller))
    return await _start(app, caller, known, at, timezone, days)


@gm_query
def _show(request: Request) -> Schedule | None:
    return schedule(request.state, request.next_tick, request.stored.deleted)


@gm_change
def _stop(request: Request) -> None:
    request.campaign.change(real_time=None)
    request.save_if_changed("stopping real time")


@gm_query
def _possible_channels(request: Request) -> list[int | None]:
    state = request.state
    old = state.real_time.channel if state.real_time else None
    here = request.caller.location
    return [*state.channels_in_use, old, here.channel, here.parent]


@gm_change
def _start(
    request: Request,
    known: KnownChannels,
    at: str | None,
    timezone: str | None,
    days: int | None,
) -> Schedule | None:
    old = request.state.real_time
    minute, zone = _read_time_and_zone(old, at, timezone)
    channel = _bulletin_channel(request, known)
    days = days or (old.days if old else 1)
    request.campaign.change(real_time=RealTime(minute, zone, days, channel))
    _check_own_channels(request, known)
    request.next_tick = None  # in case a wrong clock has put it far off
    request.save(f"real time at {request.state.clock_face.time(minute)}, {zone}")
    return schedule(request.state, request.next_tick, request.stored.deleted)


def _read_time_and_zone(
    old: RealTime | None, at: str | None, timezone: str | None
) -> tuple[int, str]:
    """What was typed, with the old schedule's for whichever was not."""
    minute = zone = None
    if old:
        minute = old.at
        zone = old.timezone
    if at and folded(at) not in _WORDS_FOR_ON:
        minute = read_clock_time(at)
        if minute is None:
            raise Refusal(
                f"I can't read {quoted(at)} as a time of day. "
                "Try 08:00, 7:30 pm or off."
            )
    if timezone:
        zone = find_timezone(timezone)
    if minute is None or zone is None:
        raise Refusal(
            "Real time needs both a time and a time zone, "
            "such as at: 08:00 timezone: Europe/London."
        )
    return minute, zone


def _bulletin_channel(request: Request, known: KnownChannels) -> int:
    """The schedule's own channel, once it is sure that bulletins can be posted."""
    caller = request.caller
    state = request.state
    parent = caller.location.parent
    # A party's threads are its own too, and must not get another party's weather.
    here = parent if parent and is_taken(state, parent) else caller.channel
    channel = state.real_time.channel if state.real_time else here
    if shared := shared_channel(state):  # bulletins go there instead
        check_announcement_channel(request, known[shared])
        return channel
    if is_taken(state, channel):  # and so is of no use to any other party
        channel = here
    try:
        check_announcement_channel(request, known[channel])
    except Refusal:  # the old one may be gone
        check_announcement_channel(request, known[here])
        return here
    return channel


def _check_own_channels(request: Request, known: KnownChannels) -> None:
    """Refuse if a party's card could not be posted in its channel."""
    for party in request.state.live_parties.values():
        if party.channel and (reason := known[party.channel].why_bot_cannot_post):
            raise Refusal(f"{party.name} would not be told in its channel. {reason}")
