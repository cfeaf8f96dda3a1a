"""The panel's forms, which do what `/weather travel` and `/weather set` do."""

from cogs.client import Interaction
from cogs.components import journeys
from cogs.components.forms import Field, form_of, typed_in
from cogs.render import buttons
from cogs.render.gm.set_weather import weather_set
from cogs.replying.reply import Reply
from engine.common import limits
from engine.usecases.ask.gm_queries import check_gm
from engine.usecases.play.set_options import SetOptions
from engine.usecases.play.set_weather import set_weather
from engine.usecases.play.travel_orders import TravelOptions, read_means

_WAY = {
    "distance": Field("How far?", "60 miles, 100 km or 10 hexes", required=True),
    "to": Field("Where to?", "A region, or any town"),
}
_BY = {"by": Field("How? As they last went, if empty", "foot, mount, cart or sled")}
_PACE = {"pace": Field("A fair day's travel, if it is not as usual", "24 miles")}
_HEADING = {"heading": Field("On what course?", "NE", required=True)}
_BY_SHIP = {"heading": Field("Or by ship, on what course?", "NE")}
_WEATHER = {
    "condition": Field("What weather?", "Blizzard, Thunderstorm, Clear…"),
    "starts": Field("From when? Now, if you leave it empty", "2h, dusk or a date"),
    "lasts": Field("For how long? Until midnight, if empty", "6h or 2d"),
    "text": Field("Your own words for the card", "Ash falls like grey snow."),
}
_FORMS: dict[buttons.PanelForm, tuple[str, dict[str, Field]]] = {
    "journey": ("A journey", _WAY | _BY | _BY_SHIP | _PACE),
    "voyage": ("A voyage", _WAY | _HEADING | _PACE),
    "weather": ("Set the weather", _WEATHER),
}


async def open_form(
    reply: Reply, interaction: Interaction, action: buttons.OpenPanelForm
) -> None:
    await check_gm(reply.app, reply.caller)
    title, fields = _FORMS[action.form]
    submit = buttons.SubmitPanelForm(action.form, nonce=str(interaction.id))
    form = form_of(title, reply.id_for(submit), fields, longest=limits.TYPED_LENGTH)
    reply.form(form)


async def submit_form(
    reply: Reply, interaction: Interaction, action: buttons.SubmitPanelForm
) -> None:
    typed = {key: text for key, text in typed_in(interaction).items() if text}.get
    if action.form == "weather":
        options = SetOptions(
            condition=typed("condition"),
            starts=typed("starts"),
            lasts=typed("lasts"),
            text=typed("text"),
        )
        reply.private(weather_set(await set_weather(reply.app, reply.caller, options)))
    else:
        by = typed("by")
        way = TravelOptions(
            distance=typed("distance"),
            to=typed("to"),
            heading=typed("heading"),
            pace=typed("pace"),
            by=read_means(by) if by else None,
        )
        await journeys.preview(reply, way)
