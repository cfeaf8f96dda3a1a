"""Deciding what each board shows after a change.

Players can see when a board is edited, so it stays as it was unless a clock that it
goes by has moved, or the change is one that they could see for themselves.
"""

from collections.abc import Callable, Collection

from engine.campaign.audiences import board_audiences, clock_for
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.campaign.state import Board
from engine.views.public.board import BoardView, board_view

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
    shown = (
        {each.channel: each.payload for each in before.state.boards} if before else {}
    )
    earlier = board_audiences(before.state) if before else {}

    def drawn(of: Campaign, channel: int, audience: list[Party]) -> str:
        return render(board_view(of, channel, audience)).decode()

    def payload(channel: int, audience: list[Party]) -> str:
        if not before or channel not in shown or channel not in earlier:
            return drawn(campaign, channel, audience)
        clock = clock_for(campaign.state, audience)
        has_moved = clock != clock_for(before.state, earlier[channel])
        is_shown = shown_to is not None and (shown_to in audience or not audience)
        if has_moved or is_shown:
            return drawn(campaign, channel, audience)
        if in_secret:
            return shown[channel]
        new = drawn(campaign, channel, audience)
        is_changed = new != drawn(before, channel, earlier[channel])
        return new if is_changed else shown[channel]

    boards = tuple(
        Board(channel, payload(channel, audience))
        for channel, audience in board_audiences(campaign.state).items()
        if channel not in deleted
    )
    if boards != campaign.state.boards:
        campaign.change(boards=boards)
