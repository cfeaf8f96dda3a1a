"""`/weather today`, whose card is kept until the campaign next changes."""

import logging
from collections.abc import Callable, Hashable
from typing import NamedTuple

from engine.usecases.app import App
from engine.usecases.ask.player_queries import present_view
from engine.usecases.caller import Caller
from engine.usecases.request import Request
from engine.views.public.player_view import PlayerView

# Words a view as a payload, given any region that was asked for by name.
RenderCard = Callable[[PlayerView, str | None], bytes]

log = logging.getLogger(__name__)


class _Drawn(NamedTuple):
    """A card, and the key to keep it under."""

    key: tuple[Hashable, ...]
    payload: bytes


async def today(
    app: App, caller: Caller, render: RenderCard, region: str | None = None
) -> bytes:
    """The card for the party's own region, or for another that is not hidden."""
    cache = app.reply_cache
    for key in _keys(caller, region):
        if payload := cache.find(caller.guild, key):
            return payload

    changes = cache.changes(caller.guild)
    drawn = await app.ask(
        caller, lambda request: _draw(request, caller, render, region)
    )
    cache.keep(caller.guild, drawn.key, drawn.payload, as_of=changes)
    return drawn.payload


async def draw_ahead(app: App, caller: Caller, render: RenderCard) -> None:
    """Have the card ready after a change, if that is quick to do."""
    changes = app.reply_cache.changes(caller.guild)
    try:
        drawn = await app.ask_if_quick(
            caller, lambda request: _draw(request, caller, render, region=None)
        )
    except Exception:  # whoever asks for the card meets the fault again, and is told
        log.debug("Could not draw a card ahead", exc_info=True)
        return
    if drawn:
        app.reply_cache.keep(caller.guild, drawn.key, drawn.payload, as_of=changes)


def _draw(
    request: Request, caller: Caller, render: RenderCard, region: str | None
) -> _Drawn:
    view = present_view(request, request.region_for_player(region))
    for_any_channel, for_this_channel = _keys(caller, region)
    has_one_party = len(request.state.live_parties) == 1
    key = for_any_channel if has_one_party else for_this_channel
    return _Drawn(key, render(view, region))


def _keys(caller: Caller, region: str | None) -> list[tuple[Hashable, ...]]:
    """The key of a card that is the same in all channels, and of this channel's own."""
    return [(caller.campaign, region), (caller.campaign, region, caller.channel)]
