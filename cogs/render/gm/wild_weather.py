"""The warning that a place is wild by the book, and the button that tames it."""

from cogs.render.buttons import Button, Tame
from cogs.render.markup import Markup, labelled
from engine.views.wild_weather import WildWeather


def warning_line(wild: WildWeather) -> Markup:
    return labelled("Wild weather.", f"{wild.warning} The tamed house rules calm it.")


def tame_button(wild: WildWeather) -> Button:
    return Button.of("Use tamed rules", Tame(wild.region), "primary")
