"""The playground's page in Chromium, for the README's pictures and for the tests."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Locator, Page, async_playwright

_NO_BACKGROUND_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


class Browser:
    """Uses the page as a person would."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.box = page.get_by_role("combobox", name="Command")

    async def send(self, line: str) -> None:
        """Type a line, and press Enter."""
        await self.box.clear()
        await self.box.press_sequentially(line)
        await self.box.press("Enter")
        await self.settled()

    async def press(self, label: str) -> None:
        """Press the last button with this label."""
        await self.page.get_by_role("button", name=label, exact=True).last.click()
        await self.settled()

    async def open_channel(self, name: str) -> None:
        channels = self.page.get_by_role("navigation")
        if not await channels.is_visible():
            await self.page.locator("#open-channels").click()
        await channels.get_by_role("button", name=name).click()
        await self.settled()

    async def settled(self) -> None:
        await self.page.locator("main[aria-busy=false]").wait_for()

    def message(self, containing: str) -> Locator:
        """The latest message with some text."""
        return self.page.get_by_role("article").filter(has_text=containing).last


@asynccontextmanager
async def open_browser(
    address: str, *, width: int, height: int, scale: int = 1
) -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=_NO_BACKGROUND_TRAFFIC
        )
        page = await chromium.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        await page.goto(address)
        browser = Browser(page)
        await browser.settled()
        yield browser
        await chromium.close()
