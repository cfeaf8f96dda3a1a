"""The buttons that turn a calendar's pages."""

from cogs.render.buttons import Button, ShowMonth, ShowTrueMonth
from cogs.render.markup import clipped
from engine.calendar.month_pages import is_in_the_calendar, whole_month
from engine.views.public.month import MonthView

_LONGEST_NAME = 20  # so that two buttons share a row of a phone's screen


def page_buttons(
    view: MonthView, action: type[ShowMonth | ShowTrueMonth]
) -> list[Button]:
    """One for the page on either side, unless the calendar ends there."""
    before = view.page.days.start - 1
    after = view.page.days.stop
    found = []
    if is_in_the_calendar(view.dates, before):
        name = _other_month(view, before) or "Earlier"
        found.append(Button.of(f"◀ {name}", action(before)))
    if is_in_the_calendar(view.dates, after):
        name = _other_month(view, after) or "Later"
        found.append(Button.of(f"{name} ▶", action(after)))
    return found


def _other_month(view: MonthView, day: int) -> str | None:
    """The name of a day's month, unless this page is a part of the same one."""
    if day in view.page.month.days:
        return None
    position = whole_month(view.dates, day).first.month
    return clipped(view.dates.calendar.months[position].name, _LONGEST_NAME)
