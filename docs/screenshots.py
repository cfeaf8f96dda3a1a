"""Draws the README's pictures again, in Chromium: python -m docs.screenshots"""

import asyncio
import tempfile
from pathlib import Path

from docs.browser import open_browser
from playground import web
from playground.simulation import open_playground

PICTURES = Path(__file__).resolve().parent / "pictures"
_SCENE = (
    "/campaign setup name:Greyfang Pass terrain:hills date:14 May 1492 15:10",
    "/weather set condition:Thunderstorm wind:34 lasts:18:00",
    "/weather advance 20 min",
    "/weather today",
    "/weather effects",
    "/weather forecast",
)


async def _draw(database: Path) -> None:
    async with (
        open_playground(
            database, new_seed=lambda: "readme", furnished=True
        ) as playground,
        web.serve(playground) as address,
        open_browser(address, width=536, height=1600, scale=2) as browser,
    ):
        await browser.page.locator("#more").evaluate("more => more.style.opacity = 0")
        await browser.send("/campaign start")
        await browser.message("Start a world").screenshot(path=PICTURES / "start.png")
        await browser.press("Cancel")
        for line in _SCENE:
            await browser.send(line)
        card = browser.message("used /weather today")
        await card.screenshot(path=PICTURES / "card.png")
        effects = browser.message("used /weather effects")
        await effects.screenshot(path=PICTURES / "effects.png")
        chart = browser.message("Forecast for").get_by_role("img")
        await chart.screenshot(path=PICTURES / "chart.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_draw(Path(folder) / "scene.db"))
