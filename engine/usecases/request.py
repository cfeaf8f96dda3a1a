"""One command's hold on a campaign: who is asking, and all that is to be saved."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.calendar.reading.time_reader import TimeReader
from engine.campaign.audiences import channel_for
from engine.campaign.campaign import Campaign
from engine.campaign.names import region_named
from engine.campaign.schedule import first_tick
from engine.campaign.state import CampaignState, Party, decode_state
from engine.campaign.weather import ground_marks
from engine.common import limits
from engine.common.errors import CampaignFull, Refusal
from engine.store import packing
from engine.store.database import Database
from engine.store.files import KeptFile
from engine.store.rows import campaigns
from engine.store.rows.journal import Deed
from engine.store.rows.outbox import NewPost
from engine.store.stored_archive import StoredArchive
from engine.usecases.caller import Caller
from engine.views.gm.panel import Panel, panel
from engine.views.gm.settings_view import SettingsView, settings_view
from engine.views.public.player_view import card_facts

_SECONDS_TO_REPLY = 60
_BYTES_OF_A_SETTING = 150  # a state that grows by no more is not said to grow
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReplyAnnouncement:
    """An announcement that has no channel to go to, and so is the command's reply."""

    payload: bytes
    entry: int  # in the journal, so that undo can withdraw it


class Unreadable(Refusal):
    """A campaign whose stored state is damaged."""


def read_state(encoded: bytes) -> CampaignState:
    try:
        return decode_state(encoded)
    except ValueError as error:
        log.warning("A campaign cannot be read: %s", error)
        raise Unreadable(
            "This campaign is damaged, and I cannot read it. "
            "A GM can use /weather undo, /campaign import or /campaign delete."
        ) from None


class Request:
    """A loaded campaign, on behalf of one caller or of the real-time clock.

    It is made in a worker thread, and asking its campaign for weather belongs in one
    too, as that may read the database.
    """

    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        stored: campaigns.StoredCampaign,
        caller: Caller | None,
    ) -> None:
        self._database = database
        self._now = now
        self._caller = caller
        self._saved = read_state(stored.state)
        self.stored = stored
        self.revision = stored.revision

        self.archive = StoredArchive(database, stored.id)
        self.campaign = Campaign(self._saved, self.archive)

        channels = [caller.channel, caller.location.parent] if caller else []
        self._parties_here = self._saved.parties_in(*channels)
        self.party_index = self._parties_here[0]

        # These are saved along with the campaign.
        self.gms = stored.gms
        self.next_tick = stored.due_at
        self.posts: list[NewPost] = []
        self.notices: list[str] = []
        self._uploads: list[KeptFile] = []

        # Once it is saved: the revision, if the players' last card is now wrong.
        self.to_show: int | None = None

    @property
    def state(self) -> CampaignState:
        return self.campaign.state

    @property
    def by_gm(self) -> bool:
        return bool(self._caller and self._caller.is_among(self.stored.gms))

    # The caller's party

    @property
    def party(self) -> Party:
        """The party that plays in the caller's channel."""
        return self.state.parties[self.party_index]

    def require_one_party(self) -> None:
        if len(self._parties_here) > 1:
            raise Refusal(
                "No one party plays here. Use a party's channel, "
                "or give it this one with /party add."
            )

    def region_for_gm(self, typed: str | None) -> int:
        """The region that was named, hidden or not; or else the party's own."""
        if typed is None:
            return self.party.region
        return region_named(self.state.live_regions, typed)

    def region_for_player(self, typed: str | None) -> int:
        """The same for a player, to whom a hidden region is one that does not exist."""
        if typed is None:
            return self.party.region
        return region_named(self.state.visible_regions, typed)

    def time_reader(self) -> TimeReader:
        """A reader of typed times, for where and when the party is."""
        return self.campaign.time_reader(self.party.region, self.party.clock)

    @property
    def announcement_channel(self) -> int | None:
        """Where the party is told things; None if that is in reply to the command."""
        caller = self._caller
        here = caller.channel if caller and caller.posts_here else None
        if caller and caller.channel == self.party.channel:
            return here
        return channel_for(self.state, self.party) or here

    @property
    def posted_in(self) -> int | None:
        """That channel, if it is another than the caller's."""
        channel = self.announcement_channel
        return None if self._caller and channel == self._caller.channel else channel

    # Views that need more than the campaign

    def panel(self) -> Panel:
        return panel(self.campaign, self.party, self.revision)

    def settings(self, region: int, notes: Sequence[str] = ()) -> SettingsView:
        return settings_view(
            self.campaign,
            self.party,
            region,
            name=self.stored.name,
            gms=self.gms,
            next_tick=self.next_tick,
            notes=notes,
        )

    def card_differs_in(self, other: CampaignState) -> bool:
        """Whether the party has another card in another state, at the same time."""
        party = other.live_parties.get(self.party_index)
        if not party or party.clock != self.party.clock:
            return False
        return card_facts(Campaign(other, self.archive), party) != card_facts(
            self.campaign, self.party
        )

    # Saving

    def keep_upload(self, upload: KeptFile) -> None:
        """Have a file saved with this change, if the campaign has room for it."""
        kept = self.state.uploads | {upload.id: upload.weight}
        if sum(kept.values()) > limits.KEPT_UPLOAD_BYTES:
            raise CampaignFull(
                "A campaign keeps the tables and calendars uploaded to it, "
                "up to 2 MiB packed, and is full."
            )
        self.campaign.change(uploads=kept)
        self._uploads.append(upload)

    async def save(self, summary: str) -> int:
        """Store the campaign, and return the number of its journal entry.

        The summary completes "Undid …".
        """
        change = campaigns.Change(
            await asyncio.to_thread(self._pack),
            gms=self.gms,
            due_at=self._tick_to_save(),
            posts=self.posts,
            notices=self.notices,
        )
        deed = Deed(author=None, party=None, summary=summary)
        if self._caller:
            deed = Deed(self._caller.user, self.party_index, summary)
        changes_the_card = await asyncio.to_thread(self.card_differs_in, self._saved)
        entry = await campaigns.save(self._database, self.stored, change, deed)
        self.revision = change.revision
        self.next_tick = change.due_at
        self.to_show = self.revision if changes_the_card else None
        return entry

    async def save_if_changed(self, summary: str) -> None:
        if self.state != self._saved or self.gms != self.stored.gms:
            await self.save(summary)

    async def save_and_announce(
        self, summary: str, payload: bytes
    ) -> ReplyAnnouncement | None:
        """Save with a post for the party's channel, or else return the announcement.

        That is saved too, in case the reply fails.
        """
        if channel := self.announcement_channel:
            self.posts.append(NewPost(channel, payload))
            await self.save(summary)
            return None
        assert self._caller, "only a command has a reply"
        reply_by = self._now() + _SECONDS_TO_REPLY
        self.posts.append(NewPost(self._caller.channel, payload, reply_by))
        return ReplyAnnouncement(payload, entry=await self.save(summary))

    def _pack(self) -> packing.Packed:
        """The changes as they are written. A full campaign may change, but not grow."""
        if self.state.records > max(limits.RECORDS, self._saved.records):
            raise CampaignFull(
                f"A campaign can hold {limits.RECORDS:,} overrides, moves and hazard "
                "verdicts, and is full."
            )
        ground_marks.tidy(self.campaign)
        packed = packing.pack(self.campaign, self.archive, self._uploads)
        growth = len(packed.encoded) - len(self.stored.state)
        if packed.days or self._uploads or growth > _BYTES_OF_A_SETTING:
            packing.check_size(packed, self.archive)
        return packed

    def _tick_to_save(self) -> float | None:
        """When real time is next due. Only a change of schedule moves that."""
        if self.state.real_time == self._saved.real_time and self.next_tick:
            return self.next_tick
        return first_tick(self.state, self._now())
