"""The check, made on every simulated server, that reads never block the event loop."""

import pytest

from engine.usecases.app import App
from tests.support.server import open_server


async def test_a_command_that_reads_on_the_loop_fails_its_test(tmp_path, monkeypatch):
    run_in_a_thread = App._run

    async def read_on_the_loop(app, *arguments, **keywords):
        app.database.read_blocking("SELECT 1")
        return await run_in_a_thread(app, *arguments, **keywords)

    monkeypatch.setattr(App, "_run", read_on_the_loop)
    with pytest.raises(AssertionError, match="A read blocked the event loop"):
        async with open_server(tmp_path / "test.db") as server:
            await server.gm("/weather reroll")
