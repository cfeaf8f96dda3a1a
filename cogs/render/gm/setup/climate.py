"""A region's typical year, with a chart."""

from cogs.render.charts.climate_chart import climate_chart
from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, embed
from engine.common.text import counted
from engine.usecases.ask.gm_queries import ClimateReport
from engine.views.gm.climate import Climate


def climate_message(report: ClimateReport) -> PrivateMessage:
    climate = report.climate
    wet_days = sum(month.wet_days for month in climate.months)
    lines = [f"About {wet_days:.0f} wet days a year.", ""]
    for title, variant in (report.variants or {"In all": climate}).items():
        lines.append(labelled(title, _storms(variant)))

    footer = (
        f"Averages of {counted(climate.years, 'year')}, "
        "rolled with dice other than the campaign's."
    )
    if report.variant_in_use:
        footer = f"The chart is {report.variant_in_use.lower()}. {footer}"
    text = embed(f"📈 The climate of {report.region}", lines, footer=footer)
    return PrivateMessage.with_chart(text, climate_chart(climate, report.units))


def _storms(climate: Climate) -> str:
    text = f"{counted(round(climate.severe_days), 'day')} of severe weather a year"
    rates = []
    for name, rate in climate.storms.items():
        decimals = 1 if rate < 10 else 0
        rates.append(f"{name} {rate:.{decimals}f}")
    if rates:
        text += f". Storms a year: {', '.join(rates)}"
    return text
