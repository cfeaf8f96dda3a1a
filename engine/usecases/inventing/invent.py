"""`/weather invent`: adding, changing and listing weather of the GM's own."""

from engine.campaign.inventions import editing
from engine.common.errors import Refusal
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.inventing.options import InventOptions, read_invention
from engine.usecases.request import Request
from engine.views.gm.inventions import (
    InventionReport,
    InventionSummary,
    invention_report,
    invention_summaries,
)


@gm_query
def list_inventions(request: Request, options: InventOptions) -> list[InventionSummary]:
    if options.any_given:
        raise Refusal(
            "Give it a name, such as /weather invent name: Aurora when: night, clear."
        )
    return invention_summaries(request.campaign)


@gm_change
def invent(request: Request, name: str, options: InventOptions) -> InventionReport:
    request.wait_for_a_turn()
    number = put(request, name, options)
    report = invention_report(request.campaign, request.party, number)
    is_new = editing.named(request.saved, name) is None
    request.save_if_changed(
        f"{'inventing' if is_new else 'a change to'} {report.summary.invention.name}",
        in_secret=True,
    )
    return report


def put(request: Request, name: str, options: InventOptions) -> int:
    """Add or change an invention, and return its index."""
    invention = read_invention(request, name, options)
    number = editing.named(request.state, name)
    if number is not None and request.state.inventions[number] == invention:
        return number
    return editing.add(request.campaign, invention)
