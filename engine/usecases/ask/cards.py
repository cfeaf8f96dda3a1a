"""`/weather today`, whose card is kept until its server next changes."""

from collections import Counter
from collections.abc import Callable, Hashable

from cachetools import LRUCache

from engine.usecases.app import App
from engine.usecases.ask.player_queries import view_for
from engine.usecases.caller import Caller
from engine.usecases.request import Request
from engine.views.public.player_view import PlayerView

# Words a view as a payload, given any region that was asked for by name.
RenderCard = Callable[[PlayerView, str | None], bytes]

_BYTES_KEPT = 8 * 2**20
_BYTES_TO_FILE_ONE = 400


class Cards:
    """The cards that were asked for most lately, over all servers."""

    def __init__(self, app: App, render: RenderCard) -> None:
        self._app = app
        self._render = render
        self._changes = Counter[int]()  # by server
        self._kept = LRUCache[Hashable, bytes](
            _BYTES_KEPT, getsizeof=lambda payload: len(payload) + _BYTES_TO_FILE_ONE
        )
        app.listeners.append(lambda guild: self._changes.update([guild]))

    async def today(self, caller: Caller, region: str | None = None) -> bytes:
        """The card for the party's own region, or for another that is not hidden."""

        def draw(request: Request) -> bytes:
            view = view_for(request, request.region_for_player(region))
            return self._render(view, region)

        # With the count of changes in its key, no earlier card is ever found.
        key = (self._changes[caller.guild], caller.campaign, caller.location, region)
        payload = self._kept.get(key)
        if not payload:
            payload = self._kept[key] = await self._app.ask(caller, draw)
        return payload
