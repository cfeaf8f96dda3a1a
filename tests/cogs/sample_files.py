"""Uploads that several test files share. An upload is a file name and its bytes."""

import json

from tests.support.calendars import simple_calendar

# A house rule, to put at the end of the classic tables.
ASH_STORM = b"""
[[weather]]
name = "Ash Storm"
duration = "2d6 hours"
wind = "3d10"
vision_ft = 30
prose = ["Grey ash falls from 1,000 ft."]
"""


def simple_calendar_upload():
    """An export from Simple Calendar, under a name that does not give it away."""
    return "notes.txt", json.dumps({"calendar": simple_calendar()}).encode()
