"""A tick of real time: the world moves on, with every party that can be told of it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec import structs

from engine.campaign.advance import Clocks
from engine.campaign.audiences import (
    bulletin_channel,
    clock_for,
    tick_channel_for,
    told_in,
)
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.campaign.schedule import next_tick
from engine.campaign.state import CampaignState, HazardRecord, RealTime
from engine.campaign.weather import ground_marks, hazards
from engine.campaign.world_clock import move_the_world
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import CampaignFull
from engine.common.text import counted
from engine.store.rows import campaigns
from engine.store.rows.outbox import NewPost
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import Location
from engine.usecases.decorators import gm_change
from engine.usecases.play.advances import RenderAnnouncement, news_for
from engine.usecases.posting.worth_a_post import is_worth_a_post
from engine.usecases.request import Request, Unreadable
from engine.views.public.board import met_by_audience
from engine.views.public.player_view import Bulletin, region_view

# Where a channel is, if that is known without asking.
Locate = Callable[[int], Location | None]

_HAZARD_NOTICES = 5  # at each tick
_SECONDS_A_DAY = 86_400
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Renderers:
    """Each words its news as a payload, given the role to ping if it is severe."""

    announcement: RenderAnnouncement
    bulletin: Callable[[Bulletin, int | None], bytes]


async def guilds_due(app: App) -> list[int]:
    return await campaigns.guilds_due_a_tick(app.database, app.now())


async def tick(app: App, guild: int, render: Renderers, locate: Locate) -> None:
    """Catch up each of a server's campaigns that is due. One that cannot is stopped."""
    for campaign in await campaigns.due_a_tick(app.database, guild, app.now()):
        clock = Caller.the_clock(guild, campaign)
        try:
            await _catch_up(app, clock, render, locate)
        except Unreadable as refusal:
            notice = f"Real time has stopped. {refusal}"
            stop = partial(campaigns.stop_real_time, campaign=campaign, notice=notice)
            await app.change_server(guild, stop)
        except CampaignFull as refusal:
            await app.change(clock, partial(_stop, reason=str(refusal)))
        except Exception:  # the server's other campaigns must still get their turn
            log.exception("Campaign %d missed a tick, and will try again", campaign)


def _stop(request: Request, reason: str) -> None:
    request.campaign.change(real_time=None)
    request.notices.append(f"Real time has stopped. {reason}")
    request.save("real time stopping")


@gm_change
def _catch_up(request: Request, render: Renderers, locate: Locate) -> None:
    """Make every tick that is due, as one change."""
    real_time = request.state.real_time
    due_at = request.next_tick
    if not real_time or not due_at:  # a GM has just stopped it
        return
    if not request.app.claims.has_a_channel(request.stored):
        _stop(request, "The campaign had no channel.")
        return
    now = request.app.now()
    missed = int((now - due_at) // _SECONDS_A_DAY) + 1
    if missed > limits.CATCH_UP_DAYS:
        _pause(request, real_time, missed)
        return

    days = 0
    while due_at <= now and days + real_time.days <= limits.ADVANCE_DAYS:
        request.campaign.change(last_tick=due_at)
        due_at = next_tick(real_time, due_at)
        days += real_time.days
    if not days:  # the schedule or the host's clock has just changed
        return
    behind = (request.state.latest_clock - request.state.earliest_clock) // DAY
    request.prepare_to_roll(days + behind // len(request.state.live_regions))
    request.next_tick = due_at
    moving = _parties_to_move(request, locate)
    if not moving:
        request.save("a tick of real time that moved no party")
        return
    _move_and_tell(request, real_time, moving, days, render)
    request.save(f"the real-time advance of {counted(days, 'day')}")


def _pause(request: Request, real_time: RealTime, missed: int) -> None:
    """Leave it to the GM, since so long a gap may be a fault in the host's clock."""
    request.campaign.change(real_time=structs.replace(real_time, paused=True))
    request.notices.append(
        f"Real time is paused, as my clock says that {counted(missed, 'day')} have "
        "gone by without a tick. No game time has passed. Should it? If so, use "
        "/weather advance. /campaign realtime at: on goes on from today."
    )
    request.save("real time pausing")


def _move_and_tell(
    request: Request,
    real_time: RealTime,
    moving: dict[int, Party],
    days: int,
    render: Renderers,
) -> None:
    """Move the parties, and queue their cards and any bulletin."""
    campaign = request.campaign
    shared = bulletin_channel(request.state, real_time)
    last_told = clock_for(request.state, told_in(request.state, shared))
    earlier_clocks = move_the_world(campaign, moving, days)
    _note_hazards(request, earlier_clocks)

    state = request.state
    bulletin = None
    if shared not in request.stored.deleted and _needs_a_bulletin(state, shared):
        bulletin = _bulletin(campaign, told_in(state, shared), last_told)
    for index, since in earlier_clocks.items():
        party = state.parties[index]
        channel = tick_channel_for(state, party)
        assert channel, "or it would not have moved"
        if bulletin and channel == shared and _is_enough(bulletin, state, party):
            continue
        news = news_for(campaign, party, since=since)
        if is_worth_a_post(request, channel, [news.view], since=since):
            payload = render.announcement(news, request.ping)
            request.posts.append(NewPost(channel, payload))

    if bulletin and is_worth_a_post(
        request, shared, bulletin.views, since=bulletin.since
    ):
        request.posts.append(NewPost(shared, render.bulletin(bulletin, request.ping)))


def _parties_to_move(request: Request, locate: Locate) -> dict[int, Party]:
    """All but those that are held, and those that cannot be told, as the GM is told."""
    moving = {}
    for index, party in request.state.live_parties.items():
        if party.hold == "held":
            continue
        if _can_be_told(request, party, locate):
            moving[index] = party
            continue
        # So that it holds nobody back, and rejoins the others once it can be told.
        request.campaign.change_party(index, hold="released")
        request.notices.append(
            f"Real time is not moving {party.name}, which has no channel to be "
            f"told in. {_advice(party)}"
        )
    return moving


def _can_be_told(request: Request, party: Party, locate: Locate) -> bool:
    """Whether it has a channel that still exists, and has not gone to another game."""
    channel = tick_channel_for(request.state, party)
    if not channel or channel in request.stored.deleted:
        return False
    location = locate(channel)
    if not location:
        return True
    claims = request.app.claims
    if party.channel:
        return claims.campaign_at(location) == request.stored.id
    return claims.is_open_to(request.stored.id, location)


def _advice(party: Party) -> str:
    if party.channel:
        return "Type /party add with its name where it plays."
    return "Type /campaign realtime at: on where it plays."


def _needs_a_bulletin(state: CampaignState, channel: int) -> bool:
    """Whether there is more to tell a channel than a party's card there would."""
    if len(state.visible_regions) > 1:
        return True
    return bool(state.visible_regions) and not told_in(state, channel)


def _is_enough(bulletin: Bulletin, state: CampaignState, party: Party) -> bool:
    """Whether it tells of the place and day of a party with no channel of its own."""
    return (
        not party.channel
        and party.region in state.visible_regions
        and party.clock == bulletin.now
    )


def _note_hazards(request: Request, earlier_clocks: Clocks) -> None:
    """Tell the GM once of each of the latest hazards, however many parties met it."""
    campaign = request.campaign
    met: list[HazardRecord] = []
    for index, since in earlier_clocks.items():
        met += hazards.meet(campaign, request.state.parties[index], since=since)

    notices: dict[str, int] = {}
    for record in met:
        place = request.state.regions[record.region].label
        when = campaign.dates.moment(record.start)
        text = f"{record.hazard.name} in {place}, {when}: see /weather hazards."
        notices[text] = record.start
    request.notices += sorted(notices, key=notices.__getitem__)[-_HAZARD_NOTICES:]


def _bulletin(campaign: Campaign, audience: list[Party], last: int) -> Bulletin | None:
    """Every visible region by the audience's clock, if that has moved on."""
    now = clock_for(campaign.state, audience)
    if now <= last:
        return None
    since = max(last, now - limits.DIGEST_DAYS * DAY)
    met = met_by_audience(campaign, audience)
    for index in campaign.state.visible_regions:
        ground_marks.catch_up(campaign, index)
    views = [
        region_view(campaign, index, now=now, since=since, ground_from=since, met=met)
        for index in campaign.state.visible_regions
    ]
    return Bulletin(campaign.dates, since, now, minutes=now - last, views=views)
