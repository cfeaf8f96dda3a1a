"""The check, made on every simulated server, that reads never block the event loop."""

import pytest

from engine.usecases.app import App
from tests.support.server import open_server


async def test_a_command_that_reads_on_the_loop_fails_its_test(tmp_path, monkeypatch):
    open_in_a_thread = App.open_as_gm

    async def open_on_the_loop(app, *arguments):
        app.database.read_blocking("SELECT 1")
        return await open_in_a_thread(app, *arguments)

    monkeypatch.setattr(App, "open_as_gm", open_on_the_loop)
    with pytest.raises(AssertionError, match="A read blocked the event loop"):
        async with open_server(tmp_path / "test.db") as server:
            await server.gm("/weather reroll")
