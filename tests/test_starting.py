"""The bot and the playground, as processes."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import discord
import pytest

import bot
from docs.screenshots import Browser, playground_url

ROOT = Path(__file__).parent.parent


def start(tmp_path, script, *arguments, **env):
    """DISCORD_TOKEN is always set, so that a developer's own .env is never read for it."""
    env = os.environ | {"DISCORD_TOKEN": "", "PYTHONIOENCODING": "utf-8"} | env
    return subprocess.run(
        [sys.executable, ROOT / script, *arguments],
        cwd=tmp_path,
        env=env,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.mark.parametrize(
    ("env", "advice"),
    [
        ({}, "Copy .env.example"),
        (
            {"DISCORD_TOKEN": "x", "DATABASE_PATH": "no/such/folder.db"},
            "Set DATABASE_PATH",
        ),
        ({"DISCORD_TOKEN": "x", "DATABASE_PATH": "notes.txt"}, "not a database"),
        ({"DISCORD_TOKEN": "x", "DEV_GUILD_ID": "my server"}, "numeric ID"),
        ({"DISCORD_TOKEN": "x", "LOG_LEVEL": "loud"}, "LOG_LEVEL"),
    ],
)
def test_a_bad_setting_is_one_line_and_a_failure(tmp_path, env, advice):
    (tmp_path / "notes.txt").write_text(
        "Not SQLite, though long enough to have been. " * 9
    )
    result = start(tmp_path, "bot.py", **{"DATABASE_PATH": "no/such/folder.db"} | env)
    assert (
        result.returncode == 1
        and advice in result.stderr
        and result.stderr.count("\n") == 1
    )


def test_a_rejected_token_is_one_line_and_a_failure(tmp_path, monkeypatch):
    async def rejected(*_):
        raise discord.LoginFailure

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfDISCORD_TOKEN=wrong\r\n")
    monkeypatch.setattr(bot.Weatherwright, "start", rejected)
    for process_wide in (
        "signal.signal",
        "discord.utils.setup_logging",
        "gc.freeze",
        "sys.setswitchinterval",
    ):
        monkeypatch.setattr(process_wide, lambda *_, **__: None)
    with pytest.raises(SystemExit, match="rejected DISCORD_TOKEN"):
        bot.main()


def test_commands_are_answered_in_the_terminal_and_the_campaign_is_kept(tmp_path):
    first = start(
        tmp_path,
        "launcher.py",
        "/campaign setup date:1 May 1492",
        "/weather advance 1d 12h",
        "/windchill 20 15",
    )
    assert (
        first.returncode == 0
        and "1 day 12 hours later" in first.stdout
        and "−6°F" in first.stdout
    )
    second = start(
        tmp_path,
        "launcher.py",
        "/weather advance 30d",
        "/weather nonsense",
        DATABASE_PATH="live.db",
    )
    assert (
        "1 June 1492, 20:00" in second.stdout
        and "no such command" in second.stderr
        and second.returncode == 1
    )
    assert not list(tmp_path.glob("live*"))


@pytest.mark.skipif(not shutil.which("chromium"), reason="there is no chromium on PATH")
def test_the_playground_page_from_a_typed_command_to_a_buttons_answer(tmp_path):
    with playground_url(tmp_path) as url, Browser.open(url) as browser:
        browser.command("/weather today")
        browser.press("Combat")
        assert re.search(
            r"Missiles.*Flying", browser.message("Missiles").inner_text(), re.DOTALL
        )
