"""Moving a party's clock on, and telling it what passed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from engine.calendar.dates import Dates
from engine.calendar.reading.time_words import names_a_rest
from engine.campaign.advance import (
    Trouble,
    check_advance,
    check_length,
    first_trouble,
    move_clocks,
    stay_outdoors,
)
from engine.campaign.campaign import Campaign
from engine.campaign.journeys.owed import owed_for_waiting
from engine.campaign.journeys.road import Road
from engine.campaign.party import Party
from engine.campaign.weather import ground_marks, hazards, rolling
from engine.common import limits
from engine.common.clock import DAY, HOUR, length_of_time
from engine.common.errors import Refusal
from engine.effects.rules.exposure import Endured
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request
from engine.views.gm.hazard_list import HazardList, hazard_list
from engine.views.gm.owed import Owed, owed_on
from engine.views.gm.panel import Panel, name_if_several
from engine.views.public.player_view import News, region_view

# Words the news as a payload, given the role to ping if it is severe.
RenderAnnouncement = Callable[[News, int | None], bytes]


@dataclass(frozen=True)
class Proposal:
    """A long advance that waits for the GM's word."""

    dates: Dates
    now: int
    target: int
    stop: bool
    revision: int


@dataclass(frozen=True)
class AdvanceReport:
    """What the GM alone is told of the time that passed."""

    met: HazardList
    stopped_by: str | None
    owed: Owed
    outside: Sequence[Endured] = ()  # what there was outdoors, for a party in shelter
    is_a_first_try: bool = False  # of a campaign that nobody has set up
    wait: Trouble | None = None  # the end of what halted a journey


@dataclass(frozen=True)
class Advanced:
    """An advance that has been made."""

    minutes: int
    panel: Panel
    report: AdvanceReport
    posted_in: int | None  # another channel than the caller's
    notes: Sequence[str] = ()  # on how what was typed was read


@gm_change
def advance(
    request: Request,
    render: RenderAnnouncement,
    duration: str,
    *,
    stop: bool = False,
    revision: int | None = None,
    time_shown: str | None = None,
) -> Advanced | Proposal:
    """Advance by what was typed, or ask first if that is long."""
    request.require_revision(revision, time_shown)
    request.require_one_party()
    now = request.party.clock
    dates = request.campaign.dates
    times = request.time_reader()
    target = times.later(duration)
    if target <= now:
        raise Refusal(
            f"That is no later than now, {dates.moment(now)}. "
            "Try 3d or 6h; to go back, use /weather undo."
        )
    if target - now > limits.UNCONFIRMED_DAYS * DAY:
        check_length(target - now)
        request.check_room_until(target)
        check_advance(request.state, {request.party_index: target})
        return Proposal(dates, now, target, stop, request.revision)
    notes = times.notes_on_rounds(duration)
    outdoors = target - now <= limits.OUTDOOR_HOURS * HOUR and not names_a_rest(
        duration
    )
    result = advance_to(request, render, target, stop=stop, outdoors=outdoors)
    return replace(result, notes=notes)


@gm_change
def confirm(
    request: Request,
    render: RenderAnnouncement,
    *,
    revision: int,
    target: int,
    stop: bool,
) -> Advanced:
    """Make the advance that was proposed."""
    request.require_revision(revision)
    return advance_to(request, render, target, stop=stop)


def advance_to(
    request: Request,
    render: RenderAnnouncement,
    target: int,
    *,
    stop: bool = False,
    outdoors: bool = False,
) -> Advanced:
    """Move the party's clock, and save. It owes rolls only if it was outdoors."""
    campaign = request.campaign
    before = request.party.clock
    request.route()  # first, as it decides who sees any holding reply
    request.prepare_to_roll((target - before) // DAY)
    is_a_first_try = rolling.is_as_new(request.state)

    stopped_by = None
    if stop and (
        trouble := first_trouble(campaign, request.party.region, before, target)
    ):
        target, stopped_by = trouble
    owed = Owed()
    outdoors_since = request.party.outdoors_since
    if outdoors:
        owed = owed_on(
            Road(campaign, request.party), partial(owed_for_waiting, end=target)
        )
    move_clocks(campaign, {request.party_index: target})
    if outdoors:
        stay_outdoors(campaign, request.party_index, since=outdoors_since)
    note_gear_offered(request, owed)

    met = hazards.meet(campaign, request.party, since=before)
    news = replace(news_for(campaign, request.party, since=before), outdoors=outdoors)
    posted_in = request.announce(render(news, request.ping))
    request.save(
        summary_of(request, f"an advance of {length_of_time(target - before)}")
    )
    report = AdvanceReport(
        met=hazard_list(campaign, request.party, met),
        stopped_by=stopped_by,
        owed=owed,
        outside=() if outdoors else news.endured,
        is_a_first_try=is_a_first_try,
    )
    return Advanced(target - before, request.panel(), report, posted_in)


def note_gear_offered(request: Request, owed: Owed) -> None:
    asked_about = (*request.party.gear_asked_about, *owed.with_gear)
    request.campaign.change_party(request.party_index, gear_asked_about=asked_about)


def summary_of(request: Request, summary: str) -> str:
    """A change of the clock, with whose it was and where it ended."""
    party = request.party
    if name := name_if_several(request.state, party):
        summary += f" for {name}"
    return f"{summary}, to {request.campaign.dates.moment(party.clock)}"


def news_for(campaign: Campaign, party: Party, *, since: int) -> News:
    """What a party that has just moved on is told."""
    # Rain, tracks and rising DCs count from before the advance too.
    start = min(since - 2 * DAY, party.clock - limits.TRACK_DAYS * DAY)
    view = region_view(
        campaign,
        party.region,
        now=party.clock,
        since=start,
        ground_from=since,
        party=party,
    )
    # The view has followed the ground all this way, so saving need not do it again.
    ground_marks.catch_up(campaign, party.region, view.ground_log)
    return News(
        party=name_if_several(campaign.state, party),
        since=since,
        view=view,
    )
