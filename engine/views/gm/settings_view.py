"""A campaign's settings, as the GM is shown them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign.audiences import shared_channel, tick_channel_for
from engine.campaign.campaign import Campaign
from engine.campaign.gms import Gms
from engine.campaign.party import Party
from engine.campaign.state import CampaignState, RealTime, Reveal
from engine.common.clock import ClockFace
from engine.common.units import Units
from engine.views.gm.roster import RegionSummary, region_summary


@dataclass(frozen=True)
class AnnouncementSettings:
    """Where announcements go, and who hears of severe weather."""

    channel: int | None  # for any party without its own; None for a reply
    ping: int | None
    own_channels: dict[str, int]  # by party
    boards: list[int]  # their channels


@dataclass(frozen=True)
class Schedule:
    """Real time that is turned on."""

    real_time: RealTime
    next_tick: float
    channels: dict[str, int | None]  # where each party is told; with None, it waits
    clock_face: ClockFace


@dataclass(frozen=True)
class SettingsView:
    """A campaign's settings, with one region's."""

    name: str | None  # of a separate campaign
    region: RegionSummary
    inventions: list[str]  # the names of those that come there
    dates: Dates
    now: int
    fixed_until: int | None
    rules: str  # the game's name
    own_rules: bool
    units: Units
    reveal: Reveal
    outlook: bool
    announcements: AnnouncementSettings
    gms: Gms
    schedule: Schedule | None
    notes: Sequence[str]  # on the change that has just been made
    changed: Collection[str] = ()  # the options that it gave


def settings_view(
    campaign: Campaign,
    party: Party,
    index: int,
    *,
    name: str | None,
    gms: Gms,
    next_tick: float | None,
    deleted: Collection[int],
    notes: Sequence[str],
    changed: Collection[str],
) -> SettingsView:
    state = campaign.state
    region = state.regions[index]
    return SettingsView(
        name=name,
        region=region_summary(campaign, region),
        inventions=[each.stored.name for each in campaign.inventions_in(index)],
        dates=campaign.dates,
        now=party.clock,
        fixed_until=fixed_until(state, party),
        rules=campaign.rule_file().game,
        own_rules=bool(state.own_rules),
        units=state.units,
        reveal=state.reveal,
        outlook=state.outlook,
        announcements=announcement_settings(state, deleted),
        gms=gms,
        schedule=schedule(state, next_tick, deleted),
        notes=notes,
        changed=changed,
    )


def announcement_settings(
    state: CampaignState, deleted: Collection[int]
) -> AnnouncementSettings:
    parties = state.live_parties.values()
    own = {party.name: party.channel for party in parties if party.channel}
    boards = [board.channel for board in state.boards if board.channel not in deleted]
    return AnnouncementSettings(shared_channel(state), state.ping, own, boards)


def schedule(
    state: CampaignState, next_tick: float | None, deleted: Collection[int]
) -> Schedule | None:
    if not state.real_time:
        return None
    parties = state.live_parties.values()
    channels = {party.name: tick_channel_for(state, party) for party in parties}
    channels = {name: None if n in deleted else n for name, n in channels.items()}
    return Schedule(state.real_time, next_tick or 0, channels, state.clock_face)


def fixed_until(state: CampaignState, party: Party) -> int | None:
    """How far another party has fixed the weather, if that is ahead of this one."""
    return state.latest_clock if state.latest_clock > party.clock else None
