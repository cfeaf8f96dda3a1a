"""One command's hold on a campaign: who is asking, and all that is to be stored."""

import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from engine.calendar.reading.time_reader import TimeReader
from engine.campaign.advance import new_days
from engine.campaign.campaign import Campaign
from engine.campaign.forgetting import drop_shared_routes
from engine.campaign.gms import Gms
from engine.campaign.names import region_named
from engine.campaign.party import Party
from engine.campaign.schedule import first_tick
from engine.campaign.state import CampaignState, decode_state
from engine.campaign.weather import ground_marks, rolling
from engine.common import limits
from engine.common.errors import CampaignFull, Refusal
from engine.common.text import folded
from engine.store import files, packing, room
from engine.store.database import Writer
from engine.store.files import KeptFile
from engine.store.rows import campaigns, journal
from engine.store.rows.campaigns import Change, StoredCampaign
from engine.store.rows.journal import Deed
from engine.store.rows.outbox import NewPost
from engine.store.stored_archive import StoredArchive
from engine.usecases.caller import Caller
from engine.usecases.posting.boards import redraw_boards
from engine.usecases.posting.reply_or_post import Announcement, Route
from engine.views.gm.panel import Panel, panel
from engine.views.gm.settings_view import SettingsView, settings_view
from engine.views.public.player_view import card_facts

if TYPE_CHECKING:
    from engine.usecases.app import App

Write = Callable[[Writer], Awaitable[object]]  # all that one transaction does

_ALL_REGIONS = ("all", "all regions", "everywhere")
_QUICK_DAYS = 100  # to roll, in all regions together
_BYTES_OF_A_SETTING = 150  # a state that grows by no more is not said to grow
_TOO_LARGE = "That would make this campaign too large for a backup."

log = logging.getLogger(__name__)


class Unreadable(Refusal):
    """A campaign whose stored state is damaged."""


class StaleButton(Refusal):
    """A button from before the campaign's latest change."""

    def __init__(self) -> None:
        super().__init__(
            "The campaign has moved on since that button was made, so it did nothing."
        )


class MustWaitItsTurn(BaseException):
    """Work that has proved slow. It is no `Exception`, so only `App` catches it."""


def read_state(encoded: bytes) -> CampaignState:
    try:
        return decode_state(encoded)
    except ValueError as error:
        log.warning("A campaign cannot be read: %s", error)
        raise Unreadable(
            "This campaign is damaged, and I cannot read it. "
            "A GM can use /weather undo, /campaign import or /campaign delete."
        ) from None


def fresh_start(app: "App", campaign: int, gms: Gms) -> Change:
    """All that a campaign begins with: every default, on today's date."""
    today = datetime.fromtimestamp(app.now(), UTC).date()
    state = rolling.new_campaign(today, app.new_seed())
    archive = StoredArchive(app.database, campaign)
    return Change(packing.pack(Campaign(state), archive), gms)


class Request:
    """A campaign's row, on behalf of one caller. It is used in a worker thread.

    The campaign is read only when it is asked for, so a damaged one can be mended.
    """

    def __init__(
        self, app: "App", stored: StoredCampaign, caller: Caller, *, has_a_turn: bool
    ) -> None:
        self.app = app
        self.stored = stored
        self.caller = caller
        self.archive = StoredArchive(app.database, stored.id)
        self.revision = stored.revision
        self._has_a_turn = has_a_turn

        # These are saved along with the campaign.
        self.gms = stored.gms
        self.next_tick = stored.due_at
        self.posts: list[NewPost] = []
        self.notices: list[str] = []
        self._uploads: list[KeptFile] = []

        self.write: Write | None = None  # done when the use case has returned

    def with_row(self, stored: StoredCampaign) -> "Request":
        """The same caller's hold on another row."""
        return Request(self.app, stored, self.caller, has_a_turn=self._has_a_turn)

    def all_campaigns(self) -> list[StoredCampaign]:
        """The server's campaigns, with the main one first."""
        return campaigns.in_server(self.app.database, self.stored.guild)

    @cached_property
    def saved(self) -> CampaignState:
        """The state from before any change."""
        return read_state(self.stored.state)

    @cached_property
    def campaign(self) -> Campaign:
        if not files.are_kept(self.saved):
            self.wait_for_a_turn()
        return Campaign(self.saved, self.archive)

    @property
    def state(self) -> CampaignState:
        return self.campaign.state

    @property
    def by_gm(self) -> bool:
        return self.caller.is_among(self.stored.gms)

    def require_revision(
        self, revision: int | None, time_shown: str | None = None
    ) -> None:
        """Refuse a button from before a change, unless its panel's time is right."""
        if revision in (None, self.stored.revision):
            return
        if not time_shown or time_shown != self.panel().time_handle:
            raise StaleButton

    # Slow work

    def wait_for_a_turn(self) -> None:
        """Say that what follows is slow. The use case starts again in the queue."""
        if not self._has_a_turn:
            raise MustWaitItsTurn

    def prepare_to_roll(self, days: int) -> None:
        """The same, if so many days in every region are more than a few."""
        if days * len(self.state.live_regions) > _QUICK_DAYS:
            self.wait_for_a_turn()

    # The caller's party

    @cached_property
    def parties_here(self) -> list[int]:
        return self.saved.parties_in(self.caller.channel, self.caller.location.parent)

    @cached_property
    def party_index(self) -> int:
        return self.parties_here[0]

    @property
    def party(self) -> Party:
        """The party that plays in the caller's channel."""
        return self.state.parties[self.party_index]

    def require_one_party(self) -> None:
        if len(self.parties_here) > 1:
            raise Refusal(
                "No one party plays here. Use a party's channel, "
                "or give it this one with /party add."
            )

    def region_for_gm(self, typed: str | None) -> int:
        """The region that was named, hidden or not; or else the party's own."""
        if typed is None:
            return self.party.region
        return region_named(self.state.live_regions, typed)

    def region_or_all(self, typed: str | None) -> int | None:
        """The same, or None for `all`, unless a region has that name."""
        names = [folded(region.label) for region in self.state.live_regions.values()]
        if typed and folded(typed) in _ALL_REGIONS and folded(typed) not in names:
            return None
        return self.region_for_gm(typed)

    def region_for_player(self, typed: str | None) -> int:
        """The same for a player, to whom a hidden region is one that does not exist."""
        if typed is None:
            return self.party.region
        return region_named(self.state.visible_regions, typed)

    def time_reader(self) -> TimeReader:
        """A reader of typed times, for where and when the party is."""
        return self.campaign.time_reader(self.party.region, self.party.clock)

    def panel(self) -> Panel:
        return panel(self.campaign, self.party, self.revision)

    def settings(
        self, region: int, notes: Sequence[str] = (), changed: Collection[str] = ()
    ) -> SettingsView:
        return settings_view(
            self.campaign,
            self.party,
            region,
            name=self.stored.name,
            gms=self.gms,
            next_tick=self.next_tick,
            deleted=self.stored.deleted,
            notes=notes,
            changed=changed,
        )

    # Telling the party

    def route(self) -> Route:
        """How the party is told of this change."""
        caller = self.caller
        return caller.answer.route(self.state, self.party, here=caller.channel)

    @property
    def ping(self) -> int | None:
        """The role for severe weather, unless it has been deleted."""
        return None if self.state.ping in self.stored.deleted else self.state.ping

    def announce(self, payload: bytes) -> int | None:
        """Tell the party. Returns the channel, if that is not the caller's."""
        route = self.route()
        self.posts.append(route.post(payload, self.app.now()))
        return None if route.channel == self.caller.channel else route.channel

    def offer_card_if_unlike(self, earlier: CampaignState) -> None:
        """Offer to show the party its card, if it had another at this same time."""
        party = earlier.live_parties.get(self.party_index)
        if not party or party.clock != self.party.clock or self.parties_here[1:]:
            return
        before = card_facts(Campaign(earlier, self.archive), party)
        if before != card_facts(self.campaign, self.party):
            self.caller.answer.to_show = self.revision

    # Saving

    def keep_upload(self, upload: KeptFile) -> None:
        """Have a file saved with this change, if the campaign has room for it."""
        kept = self.state.uploads | {upload.id: upload.weight}
        if sum(kept.values()) > limits.KEPT_UPLOAD_BYTES:
            raise CampaignFull(
                "A campaign keeps the tables and calendars uploaded to it, "
                "up to 2 MiB packed, and is full.",
                can_forget=True,  # which drops the uploads that are not in use
            )
        self.campaign.change(uploads=kept)
        self._uploads.append(upload)

    def check_room_until(self, minute: int) -> None:
        """Refuse at once a long advance that would prove too large."""
        days = new_days(self.state, minute)
        as_stored = packing.Packed(self.saved, self.stored.state)
        left = room.room_left(as_stored, self.archive)
        if days <= 0 or room.surely_fit(days * len(self.state.live_regions), left):
            return
        self.wait_for_a_turn()
        most = room.days_that_fit(self.campaign, left)
        if days > most and most < self.state.days_left:  # or that limit is the one
            raise CampaignFull(
                _TOO_LARGE, can_forget=self.saved.has_days_to_forget, days_that_fit=most
            )

    def save(
        self, summary: str, *, in_secret: bool = False, shown_to: Party | None = None
    ) -> None:
        """Have the campaign stored as it now is. The summary completes "Undid …".

        A change that is made in secret reaches no board until it is shown to a party.
        """
        redraw_boards(
            self.campaign,
            Campaign(self.saved, self.archive),
            self.app.render_board,
            deleted=self.stored.deleted,
            in_secret=in_secret,
            shown_to=shown_to,
        )
        if self.state.real_time != self.saved.real_time or not self.next_tick:
            self.next_tick = first_tick(self.state, self.app.now())
        change = Change(
            self._pack(), self.gms, self.next_tick, self.posts, self.notices
        )
        self.revision = change.revision
        deed = Deed(author=None, party=None, summary=summary)
        if not self.caller.is_the_clock:
            deed = Deed(self.caller.user, self.party_index, summary)
        new_entry = journal.new_entry(
            self.app.database, self.stored.id, deed, self.saved, self.stored.state
        )
        self.offer_card_if_unlike(self.saved)

        async def write(sql: Writer) -> None:
            entry = await campaigns.save(sql, self.stored, change, new_entry)
            for post in self.posts:
                if post.reply_by:
                    self.caller.answer.announcement = Announcement(post.payload, entry)

        self.write = write

    def save_if_changed(self, summary: str, *, in_secret: bool = False) -> None:
        if self.state != self.saved or self.gms != self.stored.gms:
            self.save(summary, in_secret=in_secret)

    def _pack(self) -> packing.Packed:
        """The changes as they are written. A full campaign may change, but not grow."""
        if self.state.records > limits.RECORDS:
            drop_shared_routes(self.campaign)  # which 2.0.0 kept
        if self.state.records > max(limits.RECORDS, self.saved.records):
            raise CampaignFull(
                f"A campaign can hold {limits.RECORDS:,} overrides, moves, inventions "
                "and hazard verdicts, and is full.",
                can_forget=self.saved.has_days_to_forget,
            )
        self.campaign.keep_what_is_prepared()
        ground_marks.tidy(self.campaign)
        packed = packing.pack(self.campaign, self.archive, self._uploads)
        growth = len(packed.encoded) - len(self.stored.state)
        grows = packed.days or self._uploads or growth > _BYTES_OF_A_SETTING
        if grows and min(room.room_left(packed, self.archive)) < 0:
            raise CampaignFull(_TOO_LARGE, can_forget=self.saved.has_days_to_forget)
        return packed
