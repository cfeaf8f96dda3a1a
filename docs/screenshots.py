"""Draws the README's pictures again, in Chromium: python -m docs.screenshots"""

import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from playwright.sync_api import Locator, Page, sync_playwright

from playground.main import DATABASE
from playground.simulation import open_playground
from playground.typed_line import parse_line

DOCS = Path(__file__).resolve().parent
_MESSAGES = "article.channel-message"
_NO_BACKGROUND_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_SCENE = (
    "/campaign setup name:Greyfang Pass terrain:hills date:14 May 1492 15:10",
    "/weather set condition:Thunderstorm wind:34 lasts:18:00",
    "/weather advance 20 min",
)


@contextmanager
def playground_url(folder: Path) -> Iterator[str]:
    """The address of a playground that runs in a folder until the block ends."""
    command = [sys.executable, str(DOCS.parent / "launcher.py"), "playground"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield _first_url(process.stdout or ())
        finally:
            process.terminate()


def _first_url(lines: Iterable[str]) -> str:
    for line in lines:
        if url := re.search(r"http://\S+", line):
            return url[0]
    raise RuntimeError("The playground ended without giving its address.")


class Browser:
    """The playground's page, open in Chromium."""

    def __init__(self, page: Page) -> None:
        self.page = page

    @classmethod
    @contextmanager
    def open(cls, url: str) -> Iterator[Self]:
        with sync_playwright() as playwright:
            chromium = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=_NO_BACKGROUND_TRAFFIC
            )
            page = chromium.new_page(
                viewport={"width": 560, "height": 1500}, device_scale_factor=2
            )
            page.goto(url)
            page.locator(_MESSAGES).first.wait_for()
            yield cls(page)

    def command(self, name: str) -> None:
        """Type a command that needs no options, and wait for its answer."""
        messages = self.page.locator(_MESSAGES)
        before = messages.count()
        self.page.locator("#channel-composer-input").press_sequentially(name)
        self.page.get_by_role("option").filter(has_text=name).first.click()
        self.page.locator("#send-message").click()
        messages.nth(before).wait_for()

    def press(self, label: str) -> None:
        self.page.get_by_role("button", name=label).last.click()

    def message(self, containing: str) -> Locator:
        """The latest message with some text, once there is one."""
        message = self.page.locator(_MESSAGES).filter(has_text=containing).last
        message.wait_for()
        return message


async def _set_the_scene(folder: Path) -> None:
    path = folder / DATABASE
    async with open_playground(path, new_seed=lambda: "readme") as playground:
        for line in _SCENE:
            name, options = parse_line(playground, line)
            await playground.gm.slash(playground.channel, name, **options)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_set_the_scene(Path(folder)))
        with playground_url(Path(folder)) as url, Browser.open(url) as browser:
            browser.message("Thunderstorm").screenshot(path=DOCS / "card.png")
            browser.command("/weather forecast")
            chart = browser.message("Forecast for").locator("img[src^='blob:']")
            chart.evaluate("image => image.decode()")
            chart.screenshot(path=DOCS / "chart.png")


if __name__ == "__main__":
    main()
