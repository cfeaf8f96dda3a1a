"""A campaign's settings: `/campaign setup`, and announcements."""

from dataclasses import asdict, dataclass

from engine.calendar.dates import Dates
from engine.calendar.files import pointer_to_preset
from engine.calendar.reading.date_reader import read_new_today
from engine.calendar.reading.times_of_day import TimeOfDay, split_time
from engine.campaign.advance import start_at
from engine.campaign.audiences import board_audiences, is_taken
from engine.campaign.campaign import Campaign
from engine.campaign.names import check_region_names, read_name
from engine.campaign.state import Reveal
from engine.campaign.weather import rolling
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.text import listed
from engine.common.units import Units
from engine.store.rows import boards
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Channels, KnownChannels, look_up
from engine.usecases.decorators import gm_change
from engine.usecases.posting.channel_checks import check_announcement_channel
from engine.usecases.request import Request
from engine.usecases.setup.place_options import NEW_GROUND, PlaceOptions, edit_place
from engine.views.gm.settings_view import (
    AnnouncementSettings,
    SettingsView,
    announcement_settings,
)

_SAME_SEASON = 1.5  # months; a date further off has ground of its own


@dataclass(frozen=True)
class SetupOptions:
    """The options of `/campaign setup` that are not the place's. None leaves one be."""

    rules: str | None = None
    units: Units | None = None
    reveal: Reveal | None = None
    outlook: bool | None = None
    name: str | None = None
    date: str | None = None

    @property
    def given(self) -> list[str]:
        """The names of the options that are not None."""
        return [name for name, value in asdict(self).items() if value is not None]


@gm_change
def setup(request: Request, place: PlaceOptions, options: SetupOptions) -> SettingsView:
    """Change whatever is given, in the party's region, and show the settings."""
    region = request.party.region
    given = [*place.given, *options.given]
    if not given:
        return request.settings(region)

    request.wait_for_a_turn()
    notes = apply(request, place, options)
    settings = request.settings(region, notes, changed=given)
    request.save(f"a change of {listed(given)}")
    return settings


def apply(request: Request, place: PlaceOptions, options: SetupOptions) -> list[str]:
    """Make the changes, and return notes for the GM."""
    campaign = request.campaign
    if options.units:  # first, since an elevation is read in them
        campaign.change(units=options.units)
    if options.reveal:
        campaign.change(reveal=options.reveal)
    if options.outlook is not None:
        campaign.change(outlook=options.outlook)
    if options.name:
        campaign.change_region(request.party.region, name=read_name(options.name))
    notes = _choose_rules(campaign, options.rules) if options.rules else []
    notes += edit_place(campaign, request.party.region, place)
    check_region_names(request.state)
    if options.date:
        notes += _set_date(request, options.date)
    return list(dict.fromkeys(notes))


def _choose_rules(campaign: Campaign, name: str) -> list[str]:
    """Go over to a standard rule set, with a note if that puts an upload aside."""
    had_its_own = campaign.state.own_rules
    campaign.change(rules=name, own_rules=None)
    if had_its_own:
        return ["They take the place of the rules that you uploaded."]
    return []


def _set_date(request: Request, typed: str) -> list[str]:
    """Give today another date, or time of day, or both. Returns notes for the GM."""
    before = request.state
    dates = request.campaign.dates
    text, time = split_time(typed, dates.calendar)
    if text:
        today = request.party.clock // DAY
        date = read_new_today(dates, text, today)
        if not date:
            raise Refusal(
                f"I can't read {quoted(typed)} as a date. "
                f"Try {dates.long(today)}, with or without a time."
                + pointer_to_preset(dates.calendar, typed)
            )
        request.campaign.change(epoch=dates.calendar.number(date) - today)
    if time is not None:
        _set_starting_time(request, time)
    if request.state == before:
        return []
    moved = _months_apart(dates, request.campaign.dates, request.party.clock // DAY)
    is_another_season = moved > _SAME_SEASON
    rolling.roll_everywhere_again(request.campaign, new_ground=is_another_season)
    return [NEW_GROUND] if is_another_season and before.play_has_begun else []


def _months_apart(one: Dates, other: Dates, day: int) -> float:
    """How far a new date moves a day through the year."""
    before, after = [next(each.seasons(day, southern=False)) for each in (one, other)]
    return abs((after.position - before.position + 6) % 12 - 6)


def _set_starting_time(request: Request, time: TimeOfDay) -> None:
    times = request.time_reader()
    clock = times.at(times.today, time)
    if clock == times.now:
        return
    if request.state.play_has_begun:
        raise Refusal(
            "Play has begun, so the date can change but not the time. "
            "For that, use /weather advance."
        )
    start_at(request.campaign, clock)


async def set_announcements(
    app: App,
    caller: Caller,
    channels: Channels,
    *,
    channel: int | None = None,
    ping: int | None = None,
    off: bool = False,
    board: bool | None = None,
) -> AnnouncementSettings:
    """Change whatever is given, and return the settings as they then are."""
    known = await look_up(channels, [channel, caller.channel if board else None])
    settings = await _set_announcements(app, caller, known, channel, ping, off, board)
    if board:
        await boards.check_all(app.database, caller.campaign)
    return settings


@gm_change
def _set_announcements(
    request: Request,
    known: KnownChannels,
    channel: int | None,
    ping: int | None,
    off: bool,
    board: bool | None,
) -> AnnouncementSettings:
    if off and (channel or ping):
        raise Refusal("Choose either off, or a channel or role.")
    if ping == request.caller.guild:  # the @everyone role has its server's id
        raise Refusal("Choose a role that players can opt into, rather than everyone.")
    if off:
        request.campaign.change(channel=None, ping=None, board_channel=None)
    if channel:
        check_announcement_channel(request, known[channel])
        request.campaign.change(channel=channel)
    if ping:
        request.campaign.change(ping=ping)
    if board is not None:
        _turn_boards(request, known, on=board)
    request.save_if_changed("a change to announcements")
    return announcement_settings(request.state, request.stored.deleted)


def _turn_boards(request: Request, known: KnownChannels, *, on: bool) -> None:
    here = request.caller.channel
    if on and request.state.board_channel and is_taken(request.state, here):
        return  # a party with no channel could not have its board here
    request.campaign.change(board_channel=here if on else None)
    channels = board_audiences(request.state)
    if on and request.stored.deleted.issuperset(channels):
        raise Refusal("The board's channel was deleted. Choose another with channel.")
    if here in channels:
        check_announcement_channel(request, known[here])
