"""Who is asking, and what they may do."""

from dataclasses import dataclass, field, replace
from typing import Self

from engine.campaign.gms import Gms
from engine.common.errors import Refusal
from engine.usecases.channels import Location
from engine.usecases.posting.reply_or_post import Answer

_THE_CLOCK = 0  # as a user, or as a channel


@dataclass(frozen=True)
class Caller:
    """A member of a server, in a channel of one of its campaigns."""

    location: Location
    campaign: int
    user: int
    roles: frozenset[int] = frozenset()
    manager: bool = False  # has Manage Server
    manages_channel: bool = False  # has Manage Channels here
    can_write: bool = True  # here
    answer: Answer = field(default_factory=Answer, compare=False)

    @classmethod
    def the_clock(cls, guild: int, campaign: int) -> Self:
        """The bot itself, at a tick of real time."""
        return cls(Location(guild, _THE_CLOCK), campaign, _THE_CLOCK, manager=True)

    @property
    def is_the_clock(self) -> bool:
        return self.user == _THE_CLOCK

    @property
    def guild(self) -> int:
        return self.location.guild

    @property
    def channel(self) -> int:
        return self.location.channel

    @property
    def in_main_campaign(self) -> bool:
        return self.campaign == self.guild

    def for_the_server(self) -> Self:
        """The same member, for work on the whole server, which begins that campaign."""
        return replace(self, campaign=self.guild)

    @property
    def separate_campaign(self) -> int | None:
        """The campaign as a button's id has it, which leaves out the main one."""
        return None if self.in_main_campaign else self.campaign

    def is_among(self, gms: Gms) -> bool:
        """Whether the caller is a GM of a campaign that has these."""
        return self.manager or gms.include(self.user, self.roles)

    def require_gm(self, gms: Gms) -> None:
        if not self.is_among(gms):
            raise Refusal(
                "Only a GM can do that: someone with Manage Server, "
                "or chosen with /campaign gm."
            )

    def require_power_to_choose_gms(self, attempt: str) -> None:
        """Refuse a GM who may not choose others. The attempt comes before "takes"."""
        if self.manager:
            return
        if self.in_main_campaign:
            raise Refusal(f"{attempt} takes Manage Server.")
        if not self.manages_channel:
            raise Refusal(f"{attempt} takes Manage Server, or Manage Channels here.")
