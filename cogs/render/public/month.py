"""A page of the calendar, with the weather that a party has lived through."""

from msgspec import structs

from cogs.render import month_text
from cogs.render.buttons import Button, ShowMonth, ShowTrueMonth
from cogs.render.charts.month_chart import month_chart
from cogs.render.message import embed
from cogs.render.month_buttons import page_buttons
from cogs.render.public.message import PublicMessage
from engine.views.public.month import MonthView, weather_by_day


def month_message(view: MonthView) -> PublicMessage:
    weather = weather_by_day(view.spans)
    footer = ""
    if view.today in weather:
        footer = "Today's weather is as it has been so far."
    text = embed(
        f"📅 {month_text.title(view)}",
        month_text.lines(view, weather),
        footer=footer,
    )
    message = PublicMessage.with_chart(text, month_chart(view, weather))

    # A page that is all past has no days ahead, so its button leads to today's.
    first_day_ahead = max(view.page.days.start, view.today)
    for_the_gm = Button.of("GM: days ahead", ShowTrueMonth(first_day_ahead))
    return structs.replace(
        message, buttons=[[*page_buttons(view, ShowMonth), for_the_gm]]
    )
