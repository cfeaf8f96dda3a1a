"""Moving a party's clock on, and telling it what passed."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.calendar.dates import Dates
from engine.campaign.advance import check_advance, first_trouble, move_clocks
from engine.campaign.campaign import Campaign
from engine.campaign.state import HazardRecord, Party
from engine.campaign.weather import ground_marks, hazards, rolling
from engine.common import limits
from engine.common.clock import DAY, length_of_time
from engine.common.errors import Refusal
from engine.effects.rules.exposure import Endured
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.request import ReplyAnnouncement, Request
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
    """An advance that has been made. The party is told in one of two ways."""

    minutes: int
    panel: Panel
    report: AdvanceReport
    reply_announcement: ReplyAnnouncement | None
    posted_in: int | None  # another channel than the caller's
    notes: Sequence[str] = ()  # on how what was typed was read


async def advance(
    app: App,
    caller: Caller,
    render: RenderAnnouncement,
    duration: str,
    *,
    stop: bool = False,
    revision: int | None = None,
) -> Advanced | Proposal:
    """Advance by what was typed, or ask first if that is long."""
    async with app.change(caller, revision) as request:
        request.require_one_party()
        now = request.party.clock
        dates = request.campaign.dates
        times = request.time_reader()
        target = await asyncio.to_thread(times.later, duration)
        if target <= now:
            raise Refusal(
                f"That is no later than now, {dates.moment(now)}. "
                "Try 3d or 6h; to go back, use /weather undo."
            )
        check_advance(request.state, {request.party_index: target})
        if target - now > limits.UNCONFIRMED_DAYS * DAY:
            return Proposal(dates, now, target, stop, request.revision)
        notes = times.notes_on_rounds(duration)
        result = await _advance(app, request, caller, render, target, stop)
        return replace(result, notes=notes)


async def confirm(
    app: App,
    caller: Caller,
    render: RenderAnnouncement,
    *,
    revision: int,
    target: int,
    stop: bool,
) -> Advanced:
    """Make the advance that was proposed."""
    async with app.change(caller, revision) as request:
        return await _advance(app, request, caller, render, target, stop)


async def _advance(
    app: App,
    request: Request,
    caller: Caller,
    render: RenderAnnouncement,
    target: int,
    stop: bool,
) -> Advanced:
    if not request.announcement_channel:
        caller.expect_announcement()
    before = request.party.clock
    async with app.turn_to_roll(request, (target - before) // DAY):
        payload, report = await asyncio.to_thread(
            _travel, request, render, target, stop
        )
        summary = _summary(request, since=before)
        reply_announcement = await request.save_and_announce(summary, payload)
    return Advanced(
        minutes=request.party.clock - before,
        panel=await asyncio.to_thread(request.panel),
        report=report,
        reply_announcement=reply_announcement,
        posted_in=request.posted_in,
    )


def _summary(request: Request, *, since: int) -> str:
    party = request.party
    summary = f"an advance of {length_of_time(party.clock - since)}"
    if name := name_if_several(request.state, party):
        summary += f" for {name}"
    return f"{summary}, to {request.campaign.dates.moment(party.clock)}"


def _travel(
    request: Request, render: RenderAnnouncement, target: int, stop: bool
) -> tuple[bytes, AdvanceReport]:
    """Move the party's clock. Returns its announcement, and what the GM is told."""
    campaign = request.campaign
    region = request.party.region
    before = request.party.clock

    is_a_first_try = rolling.is_as_new(request.state)
    stopped_by = None
    if stop and (trouble := first_trouble(campaign, region, before, target)):
        target = trouble.minute
        stopped_by = trouble.name
    move_clocks(campaign, {request.party_index: target})
    met = meet_hazards(campaign, request.party, since=before)
    news = news_for(campaign, request.party, since=before)
    hazards_met = hazard_list(campaign, request.party, met)
    report = AdvanceReport(hazards_met, stopped_by, news.endured, is_a_first_try)
    return render(news, request.state.ping), report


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
