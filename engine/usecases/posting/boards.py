"""Deciding what each board shows after a change.

Players can see when a board is edited. So after a change that is made in secret, a
board is held back: it stays as it was until its clock moves or its party is shown.
"""

from collections.abc import Callable, Collection

from engine.campaign.audiences import board_audiences, clock_for
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.campaign.state import Board
from engine.views.public.board import BoardView, board_view
from engine.views.public.player_view import PlayerView

RenderBoard = Callable[[BoardView], bytes]


def redraw_boards(
    campaign: Campaign,
    before: Campaign | None,
    render: RenderBoard,
    *,
    deleted: Collection[int],
    in_secret: bool = False,
    shown_to: Party | None = None,
) -> None:
    """Bring a campaign's boards up to date with a change, or with no `before`, anew."""
    earlier = board_audiences(before.state) if before else {}

    def payload(channel: int, audience: list[Party]) -> str:
        shown = _payload(before, channel) if before else None
        if not before or not shown or channel not in earlier:
            return render(board_view(campaign, channel, audience)).decode()
        clock = clock_for(campaign.state, audience)
        has_moved = clock != clock_for(before.state, earlier[channel])
        is_shown = shown_to is not None and (shown_to in audience or not audience)
        if in_secret and not has_moved:
            return shown
        view = board_view(campaign, channel, audience)
        if not (has_moved or is_shown):
            old = board_view(before, channel, earlier[channel])
            is_held_back = render(old).decode() != shown
            if is_held_back and not _takes_something_off(old, view):
                return shown
        return render(view).decode()

    boards = tuple(
        Board(channel, payload(channel, audience))
        for channel, audience in board_audiences(campaign.state).items()
        if channel not in deleted
    )
    if boards != campaign.state.boards:
        campaign.change(boards=boards)


def views_on_board(
    campaign: Campaign, channel: int, render: RenderBoard
) -> list[PlayerView]:
    """The weather that a channel's board shows; or none, if it is held back."""
    audience = board_audiences(campaign.state).get(channel)
    if audience is None:
        return []
    view = board_view(campaign, channel, audience)
    return view.places if render(view).decode() == _payload(campaign, channel) else []


def _payload(campaign: Campaign, channel: int) -> str | None:
    boards = campaign.state.boards
    return next((each.payload for each in boards if each.channel == channel), None)


def _takes_something_off(old: BoardView, new: BoardView) -> bool:
    """Whether it is to lose a place or some later hours, which cannot wait."""
    if old.card and new.card and old.card.place != new.card.place:
        return True
    known_until = {view.place: view.spans[-1].end for view in new.places}
    return any(
        view.spans[-1].end > known_until.get(view.place, 0) for view in old.places
    )
