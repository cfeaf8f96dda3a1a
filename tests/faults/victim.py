"""Migrates, advances and imports until it is killed, printing each clock once it is confirmed."""

import asyncio
import sys
from pathlib import Path

from engine.common.clock import DAY
from engine.store.database import Database
from engine.usecases import advances, backups
from engine.usecases.app import Game
from tests.support.server import GM, Upload


async def main():
    print("starting", flush=True)
    game = Game(await Database.open(Path(sys.argv[1])), lambda: 0, lambda: "seed")
    for _ in range(400):
        visit = await game.look(GM)
        await advances.confirm(
            game,
            GM,
            lambda *_: b"{}",
            visit.revision,
            visit.party.clock + 200 * DAY,
            False,
        )
        print(visit.party.clock + 200 * DAY, flush=True)
        visit, data = await backups.export(game, GM)
        await backups.restore(game, GM, visit.revision, Upload(data))
    await game.database.aclose()


if __name__ == "__main__":
    asyncio.run(main())
