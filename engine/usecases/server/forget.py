"""Forgetting a campaign's oldest years, so that a full one can go on."""

from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign import forgetting
from engine.campaign.state import CampaignState
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.store import backup_file, packing
from engine.store.rows import campaigns
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request
from engine.weather.day import decode_day


@dataclass(frozen=True)
class Forgetting:
    """What is given up."""

    dates: Dates
    first_day: int  # of the history that is left
    stored_days: int
    uploads: int


@dataclass(frozen=True)
class ForgetQuestion:
    """A forgetting that waits for the GM's word."""

    forgetting: Forgetting
    backup: bytes | None  # None if it is too large to send
    revision: int


@gm_change
def ask_to_forget(request: Request, years: int | None) -> ForgetQuestion:
    """Offer to forget so many years, or else the older half of the history."""
    first_day = _new_first_day(request, years)
    request.wait_for_a_turn()
    result = _forget(request, first_day)
    if not (result.stored_days or result.uploads):
        raise Refusal(_why_nothing_can_go(request.state))
    backup = backup_file.write(request.stored, request.archive)
    return ForgetQuestion(result, backup, request.revision)


@gm_change
def forget(request: Request, *, revision: int, first_day: int) -> Forgetting:
    request.require_revision(revision)
    request.wait_for_a_turn()
    result = _forget(request, first_day)
    packed = packing.pack(request.campaign, request.archive)
    change = campaigns.Change(packed, request.gms, request.next_tick)
    request.write = lambda sql: campaigns.forget(sql, request.stored.id, change)
    return result


def _new_first_day(request: Request, years: int | None) -> int:
    state = request.state
    latest = state.latest_first_day
    if years is None:
        return min(latest, (state.first_day + state.latest_clock // DAY) // 2)
    dates = request.campaign.dates
    return min(latest, dates.add_months(state.first_day, years=years))


def _forget(request: Request, first_day: int) -> Forgetting:
    before = request.state
    forgetting.forget_before(request.campaign, first_day)
    forgetting.drop_unused_files(request.campaign, _tables_of_finished_days(request))
    return Forgetting(
        dates=request.campaign.dates,
        first_day=first_day,
        stored_days=before.stored_days - request.state.stored_days,
        uploads=len(before.uploads) - len(request.state.uploads),
    )


def _tables_of_finished_days(request: Request) -> set[str]:
    found: set[str] = set()
    for index, region in enumerate(request.state.regions):
        lines = request.archive.encoded_days(
            index, region.first_day, region.last_day - 1
        )
        for day in map(decode_day, lines):
            found.update(roll.tables_id for roll, _ in day.rolls())
    return found


def _why_nothing_can_go(state: CampaignState) -> str:
    reason = (
        f"There is nothing to forget: I keep the last {limits.TRACK_DAYS} days, "
        "and any upload that they use."
    )
    if state.earliest_clock < state.latest_clock:
        slowest = min(state.live_parties.values(), key=lambda party: party.clock)
        reason += f" That goes by {slowest.name}, which you could advance or remove."
    return reason
