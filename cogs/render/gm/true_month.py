"""A page of the calendar, with the true days ahead."""

from msgspec import structs

from cogs.render import month_text
from cogs.render.buttons import ShowTrueMonth
from cogs.render.charts.month_chart import month_chart
from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, embed
from cogs.render.month_buttons import page_buttons
from engine.common import limits
from engine.views.gm.true_month import TrueMonth
from engine.views.public.month import weather_by_day


def true_month_message(month: TrueMonth) -> PrivateMessage:
    view = month.known
    weather = weather_by_day([*view.spans, *month.ahead])
    lines = month_text.lines(view, weather)
    if month.ahead:
        lines.append(labelled("Days ahead", f"as they will be in {month.region}"))
    if view.page.days[-1] > month.last_day:
        lines.append(
            f"The calendar looks {limits.CALENDAR_DAYS} days ahead, to "
            f"{view.dates.long(month.last_day)}. /weather almanac goes further."
        )

    text = embed(
        f"🔭 {month_text.title(view)}",
        lines,
        footer="Only you can see this. Hazards are in /weather hazards.",
    )
    message = PrivateMessage.with_chart(text, month_chart(view, weather, label="GM"))
    return structs.replace(message, buttons=[page_buttons(view, ShowTrueMonth)])
