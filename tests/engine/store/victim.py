"""The process that `test_kill_9.py` kills, given the path of a database.

It opens the file, and then advances and imports over and over. It prints the party's
clock each time that an advance is confirmed.
"""

import asyncio
import sys
from contextlib import aclosing
from pathlib import Path

from engine.common.clock import DAY
from engine.store.database import Database
from engine.usecases.app import App
from engine.usecases.play import advances
from engine.usecases.server import backups
from tests.support.campaigns import blank_announcement
from tests.support.server import GM, Attachment, OpenChannels, opened

STEP = 200 * DAY
MOST_STEPS = 400  # so that it ends even if nobody kills it


async def app_in_1970(database):
    """An app whose campaign always has the same first day and the same dice."""
    return await App.start(database, now=lambda: 0, new_seed=lambda: "seed")


async def advance(app):
    request = await opened(app)
    target = request.party.clock + STEP
    await advances.confirm(
        app,
        GM,
        blank_announcement,
        revision=request.revision,
        target=target,
        stop=False,
    )
    print(target, flush=True)


async def export_and_import(app):
    request = await opened(app)
    export = await backups.export(app, GM)
    await backups.restore(
        app, GM, OpenChannels(), request.revision, Attachment(export.data)
    )


async def main(path):
    print("starting", flush=True)
    async with aclosing(await Database.open(path)) as database:
        app = await app_in_1970(database)
        for _ in range(MOST_STEPS):
            await advance(app)
            await export_and_import(app)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
