"""Every name and time in a summary, held against the spans that it sums up."""

import re
from itertools import groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.render import weather_text
from cogs.render.public.announcements import announcement
from cogs.render.public.bulletin import bulletin
from cogs.render.public.card import card_embed
from cogs.render.public.history import history
from cogs.render.public.message import PublicMessage
from cogs.render.stories import story
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY, ClockFace
from engine.systems.place import Place
from engine.usecases.play.advances import news_for
from engine.views.public.player_view import Bulletin, route_view
from engine.weather.conditions import SKY
from engine.weather.span import span_at, within
from tests.support.campaigns import (
    HOME,
    START_OF_PLAY,
    advance_to,
    at,
    invent,
    make_campaign,
    set_weather,
)
from tests.support.strategies import inventions, seeds, start_dates, systems

HOURS = r"all day|\d\d:\d\d–(?:\d\d:\d\d|midnight)"
PHRASE = re.compile(rf"(.+?)( by turns,| at times,|,)? ((?:(?:{HOURS})(?:, | and )?)+)")


@st.composite
def campaigns(draw):
    """Some days of a wet place, with any weather set for any minutes of them."""
    place = Place(terrain="coast", latitude=draw(st.sampled_from([5, 48, 62])))
    campaign = make_campaign(draw(systems), place, draw(seeds), draw(start_dates))
    invent(campaign, *draw(inventions))
    system = campaign.state.regions[HOME].system
    names = st.sampled_from(list(campaign.current_tables(system).conditions.weather))
    for _ in range(draw(st.integers(0, 12))):
        start = draw(st.integers(START_OF_PLAY, 2 * DAY))
        end = start + draw(st.integers(1, 600))
        set_weather(campaign, start, end, condition=draw(names))
    advance_to(campaign, START_OF_PLAY + draw(st.integers(1, 3 * DAY)))
    return campaign


def names_in(spans):
    return [name for name, _ in groupby(span.name.lower() for span in spans)]


def minutes_of(hours, midnight):
    start, end = ("00:00–midnight" if hours == "all day" else hours).split("–")
    return midnight + at(start), midnight + (DAY if end == "midnight" else at(end))


def assert_true(text, spans):
    """Hold a story against the spans of up to a day."""
    text = text.lower()
    midnight = spans[0].start - spans[0].start % DAY
    if not any(span.is_eventful for span in spans):
        assert_true_of_the_sky(text, spans)
        return
    told_by_itself = set()
    for phrase in text.split("; "):
        names, manner, times = PHRASE.fullmatch(phrase).groups()
        named = re.split(", then |, | and ", names)
        if len(named) == 1:
            told_by_itself.add(names)
        for hours in re.findall(HOURS, times):
            start, end = minutes_of(hours, midnight)
            assert spans[0].start <= start < end <= spans[-1].end
            lived = names_in(within(spans, start, end))
            if manner == " at times,":
                assert {lived[0], lived[-1]} <= set(named) <= set(lived), text
            elif manner == " by turns,":
                assert set(lived) == set(named), text
            else:
                assert lived == named, text
    for span in spans:
        assert not span.condition.severe or span.name.lower() in told_by_itself
    if any(span.snows and span.wet for span in spans):
        assert any(span.snows and span.name.lower() in text for span in spans)


def assert_true_of_the_sky(text, spans):
    if text.startswith("mostly "):
        named = [span for span in spans if text == f"mostly {span.name.lower()}"]
        assert 2 * sum(each.minutes for each in named) > spans[-1].end - spans[0].start
    elif text.endswith(" by turns"):
        named = re.split(", | and ", text.removesuffix(" by turns"))
        assert set(named) == set(names_in(spans))
    elif text == "cloud comes and goes":
        assert len(names_in(spans)) >= 3
    else:
        assert text.split(", then ") == names_in(spans)


def assert_lines_are_true(lines, spans, dates, now):
    """Hold each line that is labelled with a day against that day's spans."""
    days = {dates.short(day): day for day in range(now // DAY + 9)}
    days |= {"Today": now // DAY, "Earlier today": now // DAY}
    days |= {"Yesterday": now // DAY - 1}
    checked = 0
    for line in lines:
        found = re.fullmatch(r"\*\*([^,*]+)[^*]*\*\* (?:\W+ )?(.+?)( · .*)?", line)
        if found and found[1] in days:
            midnight = days[found[1]] * DAY
            assert_true(found[2], within(spans, midnight, midnight + DAY))
            checked += 1
    return checked


def lines_of(embeds):
    return [line for embed in embeds for line in embed["description"].splitlines()]


@given(campaign=campaigns())
def test_the_forecast_and_the_weeks_history(campaign):
    now = campaign.state.latest_clock
    spans = timeline(campaign, HOME, 0, 8 * DAY)
    lines = weather_text.day_lines(spans, campaign.dates, campaign.state.units, [])
    assert assert_lines_are_true(lines, spans, campaign.dates, now) == 8

    for end in (now, START_OF_PLAY):  # a day may be told from any minute to any other
        part = within(spans, end - end % DAY, end + 1)
        assert_true(story(part, ClockFace(24)), part)


@given(campaign=campaigns())
def test_an_announcement(campaign):
    news = news_for(campaign, campaign.state.parties[0], since=START_OF_PLAY)
    message = PublicMessage.unpack(announcement(news, None))
    now = news.view.now
    passed = timeline(campaign, HOME, START_OF_PLAY, now)
    checked = assert_lines_are_true(
        lines_of(message.embeds), passed, campaign.dates, now
    )
    assert checked >= (now // DAY if now - START_OF_PLAY > DAY else 0)


@given(campaign=campaigns())
def test_later_and_the_bulletin(campaign):
    view = news_for(campaign, campaign.state.parties[0], since=START_OF_PLAY).view
    rest = view.known_from(view.now)
    present = view.current.name

    def ends_first_at(time):
        minute = view.midnight + at(time)
        return names_in(within(rest, view.now, minute)) == [present.lower()]

    later = re.search(r"\*\*Later\*\* (.+)", card_embed(view)["description"])
    text = later[1] if later else ""
    if change := re.match(r"(?:ending|clearing) at (\S+?)(?:; |$)", text):
        assert ends_first_at(change[1])
        assert span_at(rest, view.midnight + at(change[1])).condition.kind in SKY
        text = text[change.end() :]
    if sky := re.fullmatch(r"(.+) from (\S+)", text):
        assert span_at(rest, view.midnight + at(sky[2])).name.lower() == sky[1].lower()
    elif text == "no let-up before midnight":
        assert names_in(rest) == [present.lower()]
    elif text:
        change = next(span.start for span in rest if span.name != present)
        assert_true(text, within(rest, change, rest[-1].end))

    news = Bulletin(view.dates, START_OF_PLAY, view.now, minutes=DAY, views=[view])
    *_, line = lines_of(PublicMessage.unpack(bulletin(news, None)).embeds)
    assert f" {present}" in line
    for name, time in re.findall(r"· ([^·]+) at (\d\d:\d\d)", line):
        minute = view.midnight + at(time)
        assert span_at(rest, minute - 1).name != span_at(rest, minute).name == name
    if storms := re.search("since last time: (.+)", line):
        passed = view.since(START_OF_PLAY)
        lived = {each.title for span in passed for each in (span, *span.conditions)}
        assert set(storms[1].split(", ")) <= {*lived, "fords closed for a time"}


@given(campaign=campaigns())
@settings(max_examples=settings().max_examples // 10)  # each draws a chart
def test_a_days_history(campaign):
    party = campaign.state.parties[0]
    view = route_view(campaign, party, 0, min(party.clock, DAY))
    rows = re.findall(
        rf"\*\*({HOURS})\*\* \S+ ([^·\n]+?)(?: · (.+))?$",
        history(view).embeds[0]["description"],
        re.MULTILINE,
    )
    assert [name.lower() for _, name, _ in rows] == names_in(view.spans)
    for hours, name, wind in rows:
        lived = within(view.spans, *minutes_of(hours, 0))
        assert names_in(lived) == [name.lower()]
        if speed := re.search(r"(\d+) mph", wind):
            assert int(speed[1]) == max(span.wind for span in lived)
