"""The answer to `/weather help`."""

from cogs.render.buttons import Button, ChooseHelp, Menu, MenuOption, start_button
from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, embed
from engine.usecases.ask.player_queries import Help

_EXAMPLES_IN_THE_MENU = 2


def help_message(found: Help, title: str | None = None) -> PrivateMessage:
    """The page with a title, or else the first, above a menu of them all."""
    first = found.pages[0]
    page = next((each for each in found.pages if each.title == title), first)
    options = tuple(
        MenuOption(
            each.title,
            each.title,
            " · ".join(row.to for row in each.rows[:_EXAMPLES_IN_THE_MENU]),
        )
        for each in found.pages
    )
    menu = Menu(Button.of("More", ChooseHelp()), options, chosen=page.title)
    lines = [labelled(row.to, row.type) for row in page.rows]
    buttons = [start_button()] if found.for_gm and page is first else []
    text = embed(f"🌦️ {page.title}", lines, footer="The menu has more.")
    return PrivateMessage([text], [buttons], menus=[menu])
