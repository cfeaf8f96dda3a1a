"""The pinned message that always has the date and the weather."""

from cogs.render.markup import labelled
from cogs.render.message import long_list
from cogs.render.public.bulletin import heading, region_line
from cogs.render.public.card import card_embed, topic_buttons
from cogs.render.public.message import PublicMessage
from engine.views.public.board import BoardView

BOARD_HEADING = "📌 The weather now"  # by which a board is known again


def board(view: BoardView) -> bytes:
    lines = [region_line(region) for region in view.regions]
    lines += [
        labelled(f"👥 {name}", place or "an unnamed place")
        for name, place in view.parties.items()
    ]
    if not view.card:
        embeds = long_list(heading(view.dates, view.now), lines)
        return PublicMessage(embeds, text=BOARD_HEADING).packed()
    embeds = [
        card_embed(view.card),
        *(long_list("🗺️ The world", lines) if lines else []),
    ]
    return PublicMessage(embeds, topic_buttons(view.card), text=BOARD_HEADING).packed()
