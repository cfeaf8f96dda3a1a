"""Buttons, and the actions that they carry in their ids.

An id is `ww`, the action's tag, and its fields, with colons between. In a separate
campaign, `ww` is followed by that campaign's id. Posted buttons outlive a release, so a
tag and the order of its fields never change, and a new field needs a default. The last
field may have colons of its own.
"""

from typing import ClassVar, Literal, Self, get_args

import msgspec
from msgspec import Struct

from engine.effects.model import Topic
from engine.effects.travel.table import Gear

ID_PREFIX = "ww"

Scope = Literal["channel", "category"]
PanelForm = Literal["journey", "voyage", "weather"]
Style = Literal["secondary", "primary", "danger"]


class Action(Struct, frozen=True, array_like=True):
    """What a button does."""

    # Whether a private reply takes the place of the message that the button is on.
    replaces_its_message: ClassVar[bool] = False
    # The same, but only where nobody but the presser can see that message.
    replaces_a_private_message: ClassVar[bool] = False
    # Whether it still works in a channel that another campaign has claimed.
    works_anywhere: ClassVar[bool] = False


class ShowTopic(Action, frozen=True, tag="topic"):
    """Show one kind of effect, from a card."""

    topic: Topic
    region: str  # its handle, or nothing for the party's own


class ShowMonth(Action, frozen=True, tag="month"):
    """Show the page of the calendar that has a day."""

    replaces_a_private_message = True
    day: int


class ShowTrueMonth(Action, frozen=True, tag="ahead"):
    """Show that page to a GM, with the true days ahead."""

    replaces_a_private_message = True
    day: int


class AdvanceBy(Action, frozen=True, tag="advance"):
    """Advance, from the panel."""

    replaces_its_message = True
    revision: int
    duration: str
    time_shown: str | None = None  # as a handle; while that is right, so is the button


class OpenPanelForm(Action, frozen=True, tag="ask"):
    """Open a form, from the panel."""

    form: PanelForm


class SubmitPanelForm(Action, frozen=True, tag="asked"):
    """Send that form."""

    form: PanelForm
    nonce: str  # as a phone shows whatever it first saw under a form's id


class ChooseHelp(Action, frozen=True, tag="help"):
    """Turn to another page of the help."""

    replaces_its_message = True


class ConfirmAdvance(Action, frozen=True, tag="confirm"):
    """Make a long advance."""

    replaces_its_message = True
    revision: int
    target: int
    stop: bool


class PreviewJourney(Action, frozen=True, tag="way"):
    """Preview a journey, once the GM has said which place was meant."""

    replaces_its_message = True
    revision: int
    to_the_town: bool  # whose name is in `StayHere`
    order: str


class Travel(Action, frozen=True, tag="go"):
    """Make a journey, from its preview."""

    replaces_its_message = True
    revision: int
    how_far: Literal["halt", "day", "all", "wait"]
    order: str


class StayHere(Action, frozen=True, tag="stay"):
    """Say no to a journey. It carries the town, for which the others have no room."""

    replaces_its_message = True
    revision: int
    town: str


class GoOn(Action, frozen=True, tag="on"):
    """Preview the rest of the party's journey."""


class WaitItOut(Action, frozen=True, tag="wait"):
    """Advance until whatever halted a journey is over."""

    replaces_its_message = True
    revision: int
    time_shown: str


class GiveGear(Action, frozen=True, tag="gear"):
    """Say that the party has some gear."""

    gear: Gear


class GiveGearForJourney(Action, frozen=True, tag="kit"):
    """The same from a journey's preview, which is then worked out again."""

    replaces_its_message = True
    revision: int
    gear: Gear
    order: str


class OpenForetelling(Action, frozen=True, tag="omens"):
    """Ask how much of the forecast to tell the players."""


class Foretell(Action, frozen=True, tag="foretell"):
    """Tell the players of the days ahead."""

    replaces_its_message = True
    revision: int
    days: int
    truly: bool


class Undo(Action, frozen=True, tag="undo"):
    """Undo, from the panel or from the question about someone else's change."""

    replaces_its_message = True
    revision: int
    stage: Literal["ask", "confirmed"]
    time_shown: str | None = None


class ShowForecast(Action, frozen=True, tag="forecast"):
    """Show the next week."""


class ShowHazards(Action, frozen=True, tag="hazards"):
    """List the hazards."""


class RollDangers(Action, frozen=True, tag="dangers"):
    """Roll the present dangers."""


class RevealHazard(Action, frozen=True, tag="reveal"):
    """Tell the party of a hazard."""

    replaces_its_message = True
    handle: str


class DismissHazard(Action, frozen=True, tag="dismiss"):
    """Do away with a hazard."""

    replaces_its_message = True
    handle: str


class ConfirmImport(Action, frozen=True, tag="restore"):
    """Restore the backup that is attached to the question."""

    replaces_its_message = True
    revision: int


class ConfirmDelete(Action, frozen=True, tag="delete"):
    """Delete the campaign."""

    replaces_its_message = True
    works_anywhere = True
    revision: int
    everything: bool = False  # its GMs and claims too


class ConfirmNew(Action, frozen=True, tag="new"):
    """Start a campaign where the main one is being played."""

    replaces_its_message = True
    works_anywhere = True
    scope: Scope
    gm: int
    gm_is_a_role: bool
    name: str


class ConfirmClaim(Action, frozen=True, tag="claim"):
    """Claim a channel or category where the main campaign is being played."""

    replaces_its_message = True
    works_anywhere = True
    scope: Scope
    name: str


class ConfirmForget(Action, frozen=True, tag="forget"):
    """Forget the days before one."""

    replaces_its_message = True
    revision: int
    first_day: int


class Cancel(Action, frozen=True, tag="cancel"):
    """Say no to a question."""

    replaces_its_message = True
    works_anywhere = True
    revision: int | None = None


class ShowPlayers(Action, frozen=True, tag="show"):
    """Post the party's card, after a change to its weather."""

    replaces_its_message = True
    revision: int


class OpenStart(Action, frozen=True, tag="start"):
    """Open `/campaign start`, for the campaign of the channel."""


class ChooseForStart(Action, frozen=True, tag="menu"):
    """Choose from one of its menus."""

    replaces_its_message = True
    menu: Literal["calendar", "rules", "weather", "units"]
    typed: str  # a text from its form


class OpenStartForm(Action, frozen=True, tag="form"):
    """Open its form."""


class SubmitStartForm(Action, frozen=True, tag="submit"):
    """Send its form."""

    replaces_its_message = True
    nonce: str = ""  # as a phone shows whatever it first saw under a form's id


class KeepStart(Action, frozen=True, tag="keep"):
    """Keep what its menus show."""

    replaces_its_message = True
    revision: int


AnyAction = (
    ShowTopic
    | ShowMonth
    | ShowTrueMonth
    | AdvanceBy
    | OpenPanelForm
    | SubmitPanelForm
    | ChooseHelp
    | ConfirmAdvance
    | PreviewJourney
    | Travel
    | StayHere
    | GoOn
    | WaitItOut
    | GiveGear
    | GiveGearForJourney
    | OpenForetelling
    | Foretell
    | Undo
    | ShowForecast
    | ShowHazards
    | RollDangers
    | RevealHazard
    | DismissHazard
    | ConfirmImport
    | ConfirmDelete
    | ConfirmNew
    | ConfirmClaim
    | ConfirmForget
    | Cancel
    | ShowPlayers
    | OpenStart
    | ChooseForStart
    | OpenStartForm
    | SubmitStartForm
    | KeepStart
)

_ACTIONS = {each.__struct_config__.tag: each for each in get_args(AnyAction)}


class Button(Struct, frozen=True, omit_defaults=True):
    """A button as it is sent, and as it is stored in a post that is waiting."""

    label: str
    action: str  # its tag
    arguments: tuple[int | str, ...] = ()
    style: Style = "secondary"

    @classmethod
    def of(cls, label: str, action: AnyAction, style: Style = "secondary") -> Self:
        tag, *values = msgspec.to_builtins(action)
        arguments = [
            int(each) if isinstance(each, bool) else each
            for each in values
            if each is not None  # which only a last field can be
        ]
        return cls(label, tag, tuple(arguments), style)

    def custom_id(self, separate_campaign: int | None) -> str:
        prefix = f"{ID_PREFIX}{separate_campaign or ''}"
        return ":".join(map(str, (prefix, self.action, *self.arguments)))


class MenuOption(Struct, frozen=True):
    """One entry of a menu."""

    value: str
    label: str
    description: str


class Menu(Struct, frozen=True):
    """A list to choose one thing from. Like a button, it has a label and an action."""

    control: Button
    options: tuple[MenuOption, ...]
    chosen: str  # its value


def start_button() -> Button:
    return Button.of("Start a world", OpenStart(), "primary")


def cancel_button(revision: int | None) -> Button:
    return Button.of("Cancel", Cancel(revision))


def separate_campaign_of(custom_id: str) -> int | None:
    """The campaign in a button's id, or None if that is the server's main one."""
    prefix = custom_id.partition(":")[0]
    return int(prefix.removeprefix(ID_PREFIX) or 0) or None


def action_with_id(custom_id: str) -> AnyAction | None:
    """The action in a button's id, or None if this version has no such action."""
    _prefix, tag, *_ = custom_id.split(":")
    if tag not in _ACTIONS:
        return None
    _prefix, *parts = custom_id.split(":", 1 + len(_ACTIONS[tag].__struct_fields__))
    try:
        action: AnyAction = msgspec.convert(parts, AnyAction, strict=False)
    except msgspec.ValidationError:
        return None
    return action
