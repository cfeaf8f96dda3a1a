"""`/campaign calendar clock:12`: no message has a time in any other form."""

import re

import pytest

from engine.common.clock import ClockFace
from engine.systems.table_files import SYSTEMS
from tests.support.campaigns import at

ON_ANOTHER_CLOCK = re.compile(r"\d\d?:\d\d(?! [ap]m)|\b(?:0\d|1[3-9]|2\d):\d\d")
LINES = """
/campaign setup sun:twilight 4h; /region list; /campaign setup sun:normal outlook:True
/party edit hours:6am-2pm; /party list; /campaign realtime at:9pm timezone:UTC
/weather invent Glow when:dusk; /weather set condition:Blizzard starts:2h lasts:3h
/weather today; /weather effects; /weather forecast; /weather why; /weather advance 3h
/weather hazards roll:True; /weather effects pace:9 heading:N; /weather advance 3d
/weather history; /weather history yesterday; /weather find weather:clear
/weather travel 40 miles; /weather set condition:Earthquake; /weather hazards
/weather undo; /campaign calendar preset:harptos; /campaign start; /campaign export
"""


@pytest.mark.parametrize(
    ("time", "written"),
    [
        ("00:00", "12:00 am"),
        ("00:05", "12:05 am"),
        ("09:30", "9:30 am"),
        ("12:00", "12:00 pm"),
        ("14:30", "2:30 pm"),
        ("23:59", "11:59 pm"),
    ],
)
def test_a_time_on_each_clock(time, written):
    assert ClockFace(12).time(at(time)) == written
    assert ClockFace(24).time(at(time)) == time


@pytest.mark.parametrize("rules", ["book", "pf1e"])
@pytest.mark.parametrize("system", [name for name in SYSTEMS if name != "expedition"])
async def test_every_time_is_written_so(server, system, rules):
    await server.gm(f"/campaign setup system:{system} rules:{rules} date:1 March")
    assert "1 March 2023, 8:00 am" in await server.gm("/campaign calendar clock:12")
    for line in re.split("; |\n", LINES.strip()):
        said = await server.gm(line)
        assert not ON_ANOTHER_CLOCK.search(said.text), (line, said)


async def test_the_gms_own_text_and_the_almanac_stay_as_they_are(server):
    await server.gm("/campaign calendar clock:12")
    await server.gm("/weather set text:The bell rang at 14:30.")
    assert "rang at 14:30." in await server.today()
    assert (await server.almanac("days:1"))[0]["sunset"] == "19:10"
    await server.gm("/campaign calendar clock:24")
    assert "15 May 2023, 08:00" in await server.today()


async def test_suggested_times_are_written_so_and_can_be_chosen(server):
    await server.gm("/campaign calendar clock:12")
    assert list(await server.suggest("campaign realtime", "at", "9")) == [
        "9:00 am",
        "9:00 pm",
    ]
    assert "9:00 pm" in await server.gm("/campaign realtime timezone:UTC", at="9:00 pm")
    *_, night = await server.suggest("party edit", "hours")
    assert night == "8:00 pm-4:00 am"
    assert "8:00 pm" in await server.gm("/party edit", hours=night)
