"""Draws the manual's pictures again, in Chromium: python -m docs.screenshots"""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Locator

from docs.browser import Browser, open_browser
from playground import web
from playground.simulation import open_playground

PICTURES = Path(__file__).resolve().parent / "pictures"
_STORM = (
    "/campaign setup name:Greyfang Pass terrain:hills date:14 May 1492 15:10",
    "/weather set condition:Thunderstorm wind:34 lasts:18:00",
    "/weather advance 20 min",
    "/weather today",
    "/weather effects",
    "/weather forecast",
)
_MONTH = (
    "/campaign calendar preset:harptos",
    "/campaign setup date:1 Mirtul 1492",
    "/weather advance 13d",
    "/weather advance 9d",
    "/weather calendar",
)
_INVENTION = (
    "/campaign setup name:The Shimmering Waste rules:5e date:2 June 1492 16:00",
    "/weather invent Mana Storm condition:Thunderstorm every:10d "
    "text:Violet lightning crawls across the clouds. effect:Each spell cast surges",
    "/weather set condition:Mana Storm lasts:3h",
    "/weather advance 20 min",
    "/weather today",
)
_JOURNEY = (
    "/campaign calendar preset:harptos",
    "/campaign setup like:Icewind Dale rules:5e date:9 Hammer 1489",
    "/weather travel 60 miles to:Targos by:sled",
)


@asynccontextmanager
async def _after(lines: Iterable[str]) -> AsyncIterator[Browser]:
    """The page of a new campaign, in which some lines have been typed."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_playground(
                Path(folder) / "scene.db", new_seed=lambda: "readme", furnished=True
            ) as playground,
            web.serve(playground) as address,
            open_browser(address, width=536, height=1600, scale=2) as browser,
        ):
            await browser.page.locator("#more").evaluate("it => it.style.opacity = 0")
            for line in lines:
                await browser.send(line)
            yield browser


async def _save(part: Locator, name: str) -> None:
    await part.screenshot(path=PICTURES / f"{name}.png")


async def _draw() -> None:
    async with _after(["/campaign start"]) as browser:
        await _save(browser.message("Start a world"), "start")
    async with _after(_STORM) as browser:
        await _save(browser.message("used /weather today"), "card")
        await _save(browser.message("used /weather effects"), "effects")
        await _save(browser.message("Forecast for").get_by_role("img"), "chart")
    async with _after(_MONTH) as browser:
        month = browser.message("used /weather calendar")
        await _save(month.get_by_role("img"), "calendar")
    async with _after(_INVENTION) as browser:
        await _save(browser.message("used /weather today"), "invention")
    async with _after(_JOURNEY) as browser:
        await _save(browser.message("used /weather travel"), "journey")


if __name__ == "__main__":
    asyncio.run(_draw())
