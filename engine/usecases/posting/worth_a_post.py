"""Whether a tick has any news for a channel, beyond what its board shows."""

from engine.campaign.campaign import Campaign
from engine.common.clock import HOUR
from engine.usecases.posting.boards import views_on_board
from engine.usecases.request import Request
from engine.views.public.player_view import PlayerView
from engine.weather import summary
from engine.weather.span import WeatherSpan

_LULL = 3 * HOUR  # after a longer one, it is another storm


def is_worth_a_post(
    request: Request, channel: int, views: list[PlayerView], *, since: int
) -> bool:
    """With a board, that takes a festival, or a storm that it did not yet show."""
    if not request.state.board_channel:
        return True
    if any(view.has_had_a_festival(since=since) for view in views):
        return True
    if not any(view.has_severe_weather(since=since) for view in views):
        return False
    before = Campaign(request.saved, request.archive)
    shown = {
        view.place: _severe(view, since)
        for view in views_on_board(before, channel, request.app.render_board)
    }
    return any(
        _is_new(storm, shown.get(view.place, []))
        for view in views
        for storm in summary.bouts(_severe(view, since), gap=_LULL)
    )


def _severe(view: PlayerView, since: int) -> list[WeatherSpan]:
    return [span for span in view.known_from(since) if span.severe]


def _is_new(storm: list[WeatherSpan], shown: list[WeatherSpan]) -> bool:
    """Whether none of it was shown, or it has turned into a storm of another name."""
    start, end = storm[0].start, storm[-1].end
    known = {span.title for span in shown if span.start < end and start < span.end}
    return not known or any(
        span.condition.severe and span.title not in known for span in storm
    )
