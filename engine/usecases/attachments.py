"""Files that come with a command. Each is fetched before its campaign is held."""

from typing import Protocol

from engine.common.clock import divide_up
from engine.common.errors import Refusal
from engine.usecases.app import App
from engine.usecases.ask.gm_queries import check_gm
from engine.usecases.caller import Caller

_KIB = 1024


class Attachment(Protocol):
    """A file that has not yet been fetched."""

    size: int

    async def read(self) -> bytes: ...


async def fetch(
    app: App, caller: Caller, file: Attachment, *, most_bytes: int
) -> bytes:
    """A GM's file, unless it is too large."""
    await check_gm(app, caller)
    if file.size > most_bytes:
        most = most_bytes // _KIB
        raise Refusal(
            f"That file is {divide_up(file.size, _KIB):,} KiB, "
            f"over the limit of {most // _KIB} MiB ({most:,} KiB)."
        )
    return await file.read()
