"""What a GM is told after typing something that cannot be done."""

import pytest


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/weather advance 3", "3d for days"),
        ("/weather advance 3m", "minutes or months"),
        ("/weather advance 0h", "no later than now"),
        ("/weather advance 3661d", "3,660 days"),
        ("/weather advance 999999999 years", "3,660 days"),
        ("/weather set", "Give a condition"),
        ("/weather set text:\u200b", "Give a condition"),
        ("/region add \u200b", "A name needs"),
        ("/weather set condition:fog", "Heavy Fog or Light Fog"),
        ("/weather set condition:Frogs", "There is no"),
        ("/weather set wind:-5", "out of range"),
        ("/weather set wind:5 starts:1 May 2023", "has been played"),
        ("/weather set wind:5 lasts:11 years", "3,660 days"),
        ("/weather unset", "No weather is set"),
        ("/weather undo", "nothing to undo"),
        ("/weather history tomorrow", "has not been played"),
        ("/weather outlook", "A GM can turn it on"),
        ("/weather effects tracks:31d", "30 days"),
        ("/weather almanac days:367 step:hour", "366 days"),
        ("/weather today region:Atlantis", "Try Plains"),
        ("/windchill cold 15", "like 20°F"),
        ("/campaign setup terrain:desert latitude:91", "up to 90"),
        ("/campaign setup units:metric date:31 June", "June has 30 days"),
        (f"/campaign setup name:{'x' * 61}", "60 characters"),
        ("/campaign setup system:province province:Narnia", "Heartland"),
        ("/campaign realtime at:08:00", "time zone"),
        ("/campaign realtime at:08:00 timezone:EST", "America/New_York"),
        ("/campaign tables reset:true", "already the standard"),
        ("/region remove Plains", "/party move"),
        ("/region add plains", "already a region"),
        ("/party remove", "the last"),
    ],
)
async def test_bad_input_gets_a_private_reason_and_changes_nothing(
    server, line, reason
):
    await server.today()  # which begins the campaign
    before = await server.campaign()

    said = await server.attempt(line)
    assert said.refused
    assert reason in said
    assert await server.campaign() == before
