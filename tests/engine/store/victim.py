"""Migrates, advances and imports until it is killed, printing each clock once it is confirmed."""

import asyncio
import sys
from pathlib import Path

from engine.common.clock import DAY
from engine.store.database import Database
from engine.usecases import advances, backups
from engine.usecases.app import App
from tests.support.server import GM, Attachment


async def main():
    print("starting", flush=True)
    app = App(await Database.open(Path(sys.argv[1])), lambda: 0, lambda: "seed")
    for _ in range(400):
        request = await app.open(GM)
        await advances.confirm(
            app,
            GM,
            lambda *_: b"{}",
            request.revision,
            request.party.clock + 200 * DAY,
            False,
        )
        print(request.party.clock + 200 * DAY, flush=True)
        request, data = await app.open(GM), (await backups.export(app, GM)).data
        await backups.restore(app, GM, request.revision, Attachment(data))
    await app.database.aclose()


if __name__ == "__main__":
    asyncio.run(main())
