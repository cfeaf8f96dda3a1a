"""Moving a party's clock on, and telling it what passed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.calendar.dates import Dates
from engine.campaign.advance import (
    check_advance,
    check_length,
    first_trouble,
    move_clocks,
)
from engine.campaign.campaign import Campaign
from engine.campaign.state import HazardRecord, Party
from engine.campaign.weather import ground_marks, hazards, rolling
from engine.common import limits
from engine.common.clock import DAY, length_of_time
from engine.common.errors import Refusal
from engine.effects.rules.exposure import Endured
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request
from engine.views.gm.hazard_list import HazardList, hazard_list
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
    endured: Sequence[Endured]
    is_a_first_try: bool  # of a campaign that nobody has set up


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
    result = _advance(request, render, target, stop)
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
    return _advance(request, render, target, stop)


def _advance(
    request: Request, render: RenderAnnouncement, target: int, stop: bool
) -> Advanced:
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
    move_clocks(campaign, {request.party_index: target})

    met = meet_hazards(campaign, request.party, since=before)
    news = news_for(campaign, request.party, since=before)
    posted_in = request.announce(render(news, request.ping))
    request.save(_summary(request, since=before))
    hazards_met = hazard_list(campaign, request.party, met)
    report = AdvanceReport(hazards_met, stopped_by, news.endured, is_a_first_try)
    return Advanced(target - before, request.panel(), report, posted_in)


def _summary(request: Request, *, since: int) -> str:
    party = request.party
    summary = f"an advance of {length_of_time(party.clock - since)}"
    if name := name_if_several(request.state, party):
        summary += f" for {name}"
    return f"{summary}, to {request.campaign.dates.moment(party.clock)}"


def meet_hazards(campaign: Campaign, party: Party, *, since: int) -> list[HazardRecord]:
    """Record the hazards that a party has just come upon, for the GM's verdict."""
    met = hazards.newly_met(campaign, party, since)
    hazards.remember(campaign, met)
    return met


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
        arrived=party.arrived,
    )
    # The view has followed the ground all this way, so saving need not do it again.
    ground_marks.catch_up(campaign, party.region, view.ground_log)
    return News(
        party=name_if_several(campaign.state, party),
        since=since,
        view=view,
    )
