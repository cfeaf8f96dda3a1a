"""Which campaign each channel belongs to."""

from collections.abc import Iterable

from engine.store.rows.campaigns import StoredCampaign
from engine.store.rows.claims import Claim
from engine.usecases.channels import Location


class ClaimMap:
    """Every server's claims. They are kept in memory, as every command needs them."""

    def __init__(self, claims: Iterable[Claim]) -> None:
        self._by_guild: dict[int, dict[int, Claim]] = {}
        for claim in claims:
            self._by_guild.setdefault(claim.guild, {})[claim.channel] = claim

    def in_server(self, guild: int) -> dict[int, Claim]:
        """A copy of a server's claims, by channel or category."""
        return dict(self._by_guild.get(guild, {}))

    def of(self, guild: int, campaign: int) -> list[Claim]:
        claims = self.in_server(guild).values()
        return [claim for claim in claims if claim.campaign == campaign]

    def replace(self, guild: int, claims: Iterable[Claim]) -> None:
        self._by_guild[guild] = {claim.channel: claim for claim in claims}

    def has_a_channel(self, stored: StoredCampaign) -> bool:
        """Whether there is anywhere that a campaign is played."""
        return self.is_played(stored.guild, stored.id)

    def is_played(self, guild: int, campaign: int) -> bool:
        """The same, by ids. The main campaign's is its server's."""
        return campaign == guild or bool(self.of(guild, campaign))

    def nearest(self, location: Location) -> Claim | None:
        """The claim that holds in a channel, if any does."""
        claims = self._by_guild.get(location.guild, {})
        for channel in location.nearest_first:
            if channel in claims:
                return claims[channel]
        return None

    def campaign_at(self, location: Location) -> int:
        """The campaign that is played in a channel."""
        claim = self.nearest(location)
        return claim.campaign if claim else location.guild

    def is_open_to(self, campaign: int, location: Location) -> bool:
        """Whether a campaign may post in a channel: no other has claimed it."""
        claim = self.nearest(location)
        return not claim or claim.campaign == campaign
