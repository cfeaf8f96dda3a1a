"""The page in Chromium, on a phone and on a desktop, with lines typed whole."""

import re
import shutil

import discord
import pytest
from playwright.async_api import expect

from docs.browser import open_browser
from playground import screen

pytestmark = pytest.mark.skipif(
    not shutil.which("chromium"), reason="there is no chromium on PATH"
)

SIZES = {
    "phone": {"width": 375, "height": 667},
    "desktop": {"width": 1280, "height": 720},
}

# For what does not depend on the screen's size.
once = pytest.mark.parametrize("browser", ["phone"], indirect=True)


@pytest.fixture(params=SIZES)
async def browser(request, address):
    async with open_browser(address, **SIZES[request.param]) as browser:
        errors = []
        browser.page.on("pageerror", lambda error: errors.append(error))
        yield browser
        assert not errors
        assert await browser.page.evaluate("document.body.scrollWidth <= innerWidth")


async def assert_on_screen(browser, text):
    """Check that the latest message with some text has that text in view."""
    await expect(browser.message(text).get_by_text(text).first).to_be_in_viewport(
        ratio=1
    )


async def all_messages(browser):
    return await browser.page.get_by_role("log").inner_text()


async def test_a_typed_line_is_answered_and_each_answer_comes_into_view(browser):
    for line, answer in [
        ("/weather today", "Monday 15 May 2023"),
        ("/windchill 20 15", "−6°F"),
        ("/weather forecast", "Forecast for Plains"),
        ("/weather advance 3d", "3 days later"),
        ("/weather help", "See the weather"),
    ]:
        await browser.send(line)
        await assert_on_screen(browser, answer)

    chart = browser.message("Forecast for").get_by_role("img")
    assert await chart.evaluate("picture => picture.naturalWidth") > 0


async def test_a_secret_is_set_and_the_player_reads_nothing_of_it(browser):
    await browser.send("/weather set condition:Blizzard starts:tomorrow")
    await assert_on_screen(browser, "Blizzard from 16 May")

    await browser.press("Player")
    assert await all_messages(browser) == ""
    await browser.send("/weather forecast")
    await assert_on_screen(browser, "Only a GM")


async def test_a_mistyped_line_gets_a_hint_and_is_never_posted(browser):
    await browser.send("/wether set condition:Blizzard")
    hint = browser.page.get_by_role("alert")
    await expect(hint).to_contain_text("Try /weather set")
    await expect(hint).to_be_in_viewport(ratio=1)
    await expect(browser.box).to_have_value("/wether set condition:Blizzard")

    await browser.press("Player")
    await expect(hint).to_be_hidden()
    assert await all_messages(browser) == ""


async def test_another_channel_can_be_read_and_typed_in_and_all_have_names(browser):
    await browser.send("/campaign announce channel:#weather")
    await browser.send("/weather advance 1d")
    await browser.open_channel("#weather")
    await assert_on_screen(browser, "1 day later")

    await browser.send("/campaign setup")
    await assert_on_screen(browser, "#weather")
    await browser.send("/weather undo")
    await assert_on_screen(browser, "@GM")
    assert not re.search(r"<[@#]|1 day later", await all_messages(browser))


async def test_an_option_lists_its_values_before_any_is_typed(browser):
    await browser.send("/weather set condition:Gale starts:2d")
    await browser.send("/weather set condition:Blizzard starts:4d")
    await browser.box.press_sequentially("/weather uns")
    await browser.page.get_by_role("option", name="/weather unset").wait_for()
    await browser.box.press("Tab")
    await browser.page.get_by_role("option", name="override").click()

    blizzard = browser.page.get_by_role("option", name="Blizzard from 19 May")
    await expect(blizzard).to_be_in_viewport(ratio=1)
    for key in ("ArrowDown", "ArrowDown", "Enter", "Enter"):
        await browser.box.press(key)
    await browser.settled()
    await expect(browser.page.get_by_role("article").last).to_contain_text("Blizzard")
    await expect(browser.page.get_by_role("article")).to_have_count(3)


async def test_an_example_a_button_and_a_paste_of_two_lines(browser):
    await browser.press("/weather advance 3d")
    await browser.press("+1 day")
    await assert_on_screen(browser, "1 day later")

    await browser.box.fill("/region add <img src=x> **Fen**\n/region list")
    await browser.box.press("Enter")
    await browser.settled()
    await assert_on_screen(browser, "used /region add")
    assert "<img src=x> **Fen**" in await browser.message("Regions").inner_text()


async def test_a_download_can_be_uploaded_again(browser, tmp_path):
    await browser.send("/campaign export")
    async with browser.page.expect_download() as downloading:
        await browser.page.get_by_role("link", name="backup").click()
    download = await downloading.value
    await download.save_as(tmp_path / download.suggested_filename)

    await browser.send("/weather advance 1d")
    async with browser.page.expect_file_chooser() as choosing:
        await browser.press("Attach a file")
    chooser = await choosing.value
    await chooser.set_files(tmp_path / "weatherwright-backup.jsonl.gz")
    await browser.send("/campaign import")
    await browser.press("Confirm")
    await assert_on_screen(browser, "Campaign restored")


async def test_a_real_time_post_appears_by_itself(server, browser):
    await browser.send("/campaign realtime at:13:00 timezone:UTC")
    await browser.send("/weather forecast days:14")  # which is taller than the screen
    server.clock.set("2023-05-15T13:00:00+00:00")
    await assert_on_screen(browser, "1 day later")


class NameForm(discord.ui.Modal, title="Name the world"):
    name = discord.ui.TextInput(label="Its name")

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Welcome to {self.name.value}")


class WorldMenu(discord.ui.View):
    @discord.ui.select(
        placeholder="World",
        options=[discord.SelectOption(label=name) for name in ("Old", "New")],
    )
    async def world(self, interaction, select):
        form = NameForm()
        form.name.default = select.values[0]
        await interaction.response.send_modal(form)


async def test_a_menu_and_a_form(playground, browser):
    with playground.env.time_context():
        channel = playground.bot.get_channel(playground.channel.id)
        await channel.send("Choose", view=WorldMenu(timeout=None))
    await browser.open_channel("#general")

    await browser.page.get_by_label("World", exact=True).select_option("New")
    name = browser.page.get_by_label("Its name")
    await expect(name).to_have_value("New")
    await name.fill("New Tarsk")
    await name.press("Enter")
    await assert_on_screen(browser, "Welcome to New Tarsk")


async def test_the_panels_buttons_stay_on_screen_with_each_answer(browser):
    undo = browser.page.get_by_role("button", name="Undo").last
    await browser.send("/weather advance 8d")
    await expect(undo).to_be_in_viewport(ratio=1)
    await browser.press("+1 day")
    await assert_on_screen(browser, "1 day later")
    await expect(undo).to_be_in_viewport(ratio=1)

    await browser.press("Forecast")
    await assert_on_screen(browser, "Forecast for")
    foretell = browser.page.get_by_role("button", name="Foretell").last
    await expect(foretell).to_be_in_viewport(ratio=1)

    await browser.press("Player")
    await expect(undo).to_have_count(0)


async def test_the_end_of_a_long_answer_is_one_press_away(browser):
    await browser.send("/weather advance 8d")
    await browser.press("↓ More")
    panel = browser.page.get_by_role("article").last
    await expect(panel).to_be_in_viewport(ratio=0.99)


async def test_tab_completes_before_the_list_has_come_and_in_mid_line(browser):
    await browser.box.fill("/weather adv")
    await browser.box.press("Tab")
    await expect(browser.box).to_have_value("/weather advance ")

    await browser.box.fill("/campaign setup units:me terrain:hills")
    for _ in " terrain:hills":
        await browser.box.press("ArrowLeft")
    await browser.box.press("t")
    await browser.box.press("Tab")
    await expect(browser.box).to_have_value(
        "/campaign setup units:metric terrain:hills"
    )


async def test_a_file_that_has_changed_is_asked_for_again(browser, tmp_path):
    path = tmp_path / "tables.toml"
    path.write_text("one")
    await browser.page.locator("#file").set_input_files(path)
    await browser.send("/weather today")
    await expect(browser.page.get_by_role("alert")).to_contain_text("takes no file")

    path.unlink()
    await browser.send("/campaign tables")
    await expect(browser.page.get_by_role("alert")).to_contain_text("Attach it again")


@once
async def test_an_old_message_comes_back_at_the_top(server, browser, monkeypatch):
    monkeypatch.setattr(screen, "_MESSAGES_SHOWN", 2)
    await server.gm("/campaign announce channel:#weather")
    for _ in range(3):
        await server.gm("/weather advance 1d")
    await browser.open_channel("#weather")

    await server.gm("/weather undo")
    await browser.send("/wether")  # which adds no message, but draws them again
    await expect(browser.page.get_by_role("article")).to_contain_text(
        ["Tuesday 16 May", "Wednesday 17 May"]
    )


@once
async def test_live_updates_go_on_after_a_failed_look(server, browser):
    await browser.send("/campaign realtime at:13:00 timezone:UTC")
    hint = browser.page.get_by_role("alert")
    await browser.page.route("**/version?*", lambda route: route.abort())
    await expect(hint).to_contain_text("playground")

    await browser.page.unroute("**/version?*")
    server.clock.set("2023-05-15T13:00:00+00:00")
    await assert_on_screen(browser, "1 day later")
    await expect(hint).to_be_hidden()


@once
async def test_a_double_click_runs_an_example_once(browser):
    example = browser.page.get_by_role("button", name="/weather advance 3d")
    # Both clicks come before the answer.
    await example.evaluate("button => { button.click(); button.click(); }")
    await browser.settled()

    # The second click comes after it.
    await example.dispatch_event("click", {"detail": 2})
    await browser.press("/campaign start")
    await assert_on_screen(browser, "A sample week")
    assert (await all_messages(browser)).count("3 days later") == 1
