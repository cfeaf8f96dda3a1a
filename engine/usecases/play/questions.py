"""What every question that waits for Confirm has in common."""

from engine.usecases.decorators import gm_change
from engine.usecases.request import Request


@gm_change
def check_unanswered(request: Request, revision: int) -> None:
    """Refuse if the campaign has changed, once any Confirm that is at work is done."""
    request.require_revision(revision)
