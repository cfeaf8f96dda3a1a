"""`/campaign start`: its one message, and what that becomes."""

from msgspec import structs

from cogs.render import buttons, weather_text
from cogs.render.buttons import Button, Menu, MenuOption
from cogs.render.gm.panel import panel_message
from cogs.render.gm.setup.roster import character_text
from cogs.render.gm.setup.settings import inventions_text, settings_message
from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, embed
from cogs.render.weather_text import dotted
from engine.common.text import capitalised, counted
from engine.common.units import TEMPERATURE
from engine.usecases.setup import start
from engine.usecases.setup.start import Preview, Started
from engine.views.gm.climate import Climate
from engine.views.gm.settings_view import SettingsView

_TITLES: dict[start.Menu, str] = {
    "calendar": "World",
    "rules": "Game",
    "weather": "Weather",
    "units": "Units",
}


def start_message(preview: Preview, remark: str | None = None) -> PrivateMessage:
    settings = preview.settings
    sample = preview.sample
    invented = inventions_text(settings)
    lines = [
        remark,
        *(f"⚠️ {note}" for note in settings.notes),
        dotted(settings.region.label, settings.dates.moment(settings.now)),
        labelled("Climate", sample.summed_up or _climate(sample.climate, settings)),
        *(note for note in preview.place_notes if note != sample.summed_up),
        capitalised(
            character_text(settings.region.place, settings.units, settings.dates.clock)
        )
        or None,
        labelled("Inventions", invented) if invented else None,
        "",
        labelled("A sample week", ""),
        *weather_text.short_day_lines(sample.week, settings.dates, settings.units),
    ]
    footer = "Nothing changes until you press Keep. Your campaign has its own dice."
    actions = [
        Button.of("Keep", buttons.KeepStart(preview.revision), "primary"),
        Button.of("Name, date or another place", buttons.OpenStartForm()),
        Button.of("Cancel", buttons.Cancel()),
    ]
    return PrivateMessage(
        [embed("🌍 Start a world", lines, footer=footer)],
        [actions],
        menus=[_menu(preview, name) for name in preview.menus],
    )


def _menu(preview: Preview, name: start.Menu) -> Menu:
    draft = preview.draft
    # The form's texts ride in the ids of the menus.
    texts = {"calendar": draft.date, "weather": draft.name, "rules": draft.like}
    typed = texts.get(name, "")
    options = [
        MenuOption(each.value, f"{_TITLES[name]}: {each.label}", each.why)
        for each in preview.menus[name]
    ]
    control = Button.of(_TITLES[name], buttons.ChooseForStart(name, typed))
    return Menu(control, tuple(options), chosen=getattr(draft, name))


def _climate(climate: Climate | None, settings: SettingsView) -> str:
    """Its coldest and warmest months, if it has temperatures, and its wet days."""
    months = climate.months if climate else []
    ranges = {each.name: each.temperatures for each in months if each.temperatures}
    if ranges and settings.region.place.season:
        ranges = {
            "All year": sorted(ranges.values(), key=lambda n: n.high)[len(ranges) // 2]
        }
    units = settings.units
    in_order = sorted(ranges, key=lambda name: ranges[name].high)
    parts = [
        f"{name} {units.between(TEMPERATURE, ranges[name].low, ranges[name].high)}"
        for name in dict.fromkeys(in_order[:1] + in_order[-1:])
    ]
    wet_days = round(sum(month.wet_days for month in months))
    return ", ".join([*parts, counted(wet_days, "wet day")])


def started(result: Started) -> PrivateMessage:
    """The settings, above the panel that runs the game."""
    advice = "Show the players their first card, and move time on from here."
    panel = panel_message(result.panel, [advice])
    embeds = [*settings_message(result.settings).embeds, *panel.embeds]
    return structs.replace(panel, embeds=embeds)
