"""States and days of format 1, rewritten in format 2.

This works on plain JSON, so that it depends on none of today's defaults.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import json

from engine.common.files.data_files import Document, file_id, parse_toml
from engine.common.files.file_bulk import FOR_A_KEPT_FILE

# What was shipped, as `engine.campaign.editions` marks it.
EDITIONS = {
    "classic rules": "1",
    "classic tables": "9c71e344b7045b7f36c18818",
    "province rules": "1",
    "province tables": "a82b68f1107c3e2f007a6b81",
    "expedition rules": "1",
    "expedition tables": "1519439137746109232ebbd7",
    "levels rules": "1",
    "levels tables": "ee9d6810ce5b698f72411db7",
}

_SYSTEMS = ("classic", "province", "expedition", "levels")
_BORROWERS = ("province", "levels")
_PRESETS = ("eberron", "exandria", "golarion", "gregorian", "greyhawk", "harptos")

# Format 1 left out any value that was the default.
_CAMPAIGN = {
    "began": 480,
    "dice_since": 480,
    "units": "imperial",
    "reveal": "day",
    "outlook": False,
    "set_up": False,
    "overrides": [],
    "encounters": [],
    "tables": {},
    "documents": {},
    "gm_role": None,
    "channel": None,
    "ping": None,
    "realtime": None,
}
_REGION = {"hidden": False, "removed": False}
_PLACE = {
    "terrain": "plains",
    "latitude": 40,
    "longitude": 0,
    "elevation": None,
    "current": "warm",
    "sea": None,
    "province": None,
    "like": None,
    "tamed": False,
    "extremes": False,
}
_PARTY = {"channel": None, "removed": False}
_OVERRIDE = {
    "condition": None,
    "temperature": None,
    "wind": None,
    "rolled_wind": None,
    "rain_until": 0,
    "shift": None,
    "text": None,
}
_HAZARD = {"verdict": "hidden", "planted": False}
_PROVINCES = {  # by terrain; any other had the Heartland
    "coast": "Seaboard",
    "sea": "Seaboard",
    "mountains": "Highlands",
    "desert": "Drylands",
    "jungle": "Tropics",
    "wastes": "Far North",
}

# Positions in the array that a day is written as.
_DAYS_TABLES = 8
_DAYS_EARLIER_ROLLS = 12


@cache
def _shipped(name: str) -> str:
    """The text of a file in the first release's `tables/`."""
    path = Path(__file__).with_name("tables") / f"{name}.toml"
    return path.read_text(encoding="utf-8")


class Upgrader:
    """Rewrites the values of one campaign, and collects the shipped files they use.

    Format 1 knew those by name, and did not say which edition lent its effects to a
    system that prints none. A state lists every file collected so far, so its days
    must come before it.
    """

    def __init__(self, uploads: Mapping[str, str]) -> None:
        """`uploads` has the text of each of the campaign's, by its id."""
        self.shipped_files: dict[str, str] = {}  # texts, by id
        self._uploads = uploads
        self._tables_ids: dict[str, str] = {}

    def collect_every_system(self) -> None:
        """Be ready for any day, where the days cannot come first."""
        for system in _SYSTEMS:
            self._collect(system)

    def state(self, old: Document) -> Document:
        """A campaign's state, without its GM role."""
        state: Document = _CAMPAIGN | old
        del state["gm_role"]
        del state["set_up"]
        state["first_day"] = 0
        state["rules"] = "book"
        state["own_rules"] = None
        state["real_time"] = state.pop("realtime")
        if state["real_time"]:
            state["real_time"]["paused"] = False
        state["last_tick"] = None
        state["uploads"] = state.pop("documents")
        state["own_tables"] = {
            system: self._tables_id(upload_id)
            for system, upload_id in state.pop("tables").items()
        }
        if state["calendar"] in _PRESETS:
            state["calendar"] = self._collect(f"calendars/{state['calendar']}")

        state["parties"] = [_PARTY | party for party in state["parties"]]
        visited = {region for party in state["parties"] for _, region in party["route"]}
        state["regions"] = [
            self._region(region, visited=index in visited)
            for index, region in enumerate(state["regions"])
        ]
        if "province" not in state["own_tables"]:
            for region in state["regions"]:
                _name_its_province(region)
        state["overrides"] = [
            self._layer(_OVERRIDE | override) for override in state["overrides"]
        ]
        state["hazards"] = [
            self._layer(_HAZARD | record) for record in state.pop("encounters")
        ]
        state["standard_files"] = [
            file for file in self.shipped_files if file not in state["uploads"]
        ]
        return state

    def day(self, line: bytes) -> bytes:
        """A finished day, from JSON to JSON."""
        return json.encode(self._day(json.decode(line)))

    def _region(self, old: Document, *, visited: bool) -> Document:
        region: Document = _REGION | old
        region["place"] = _PLACE | region["place"]
        region["first_day"] = region.pop("first")
        region["last_day"] = region.pop("day")
        region["today"] = self._day(region["today"])
        region["carryover"] = None
        region["ground"] = []
        if region["removed"] and not visited:  # nobody can ever see its days
            region["first_day"] = region["last_day"]
        return region

    def _layer(self, layer: Document) -> Document:
        layer["tables_id"] = self._tables_id(layer.pop("rules"))
        return layer

    def _day(self, old: list[Any]) -> list[Any]:
        day = list(old)
        day[_DAYS_TABLES] = self._tables_id(day[_DAYS_TABLES])
        day[_DAYS_EARLIER_ROLLS] = [
            self._day(each) for each in day[_DAYS_EARLIER_ROLLS]
        ]
        return day

    def _tables_id(self, old_id: str) -> str:
        if old_id not in self._tables_ids:
            if old_id in _SYSTEMS:
                system = old_id
                new_id = self._collect(system)
            else:
                system = parse_toml(self._uploads[old_id], FOR_A_KEPT_FILE)["system"]
                new_id = old_id
            if system in _BORROWERS:
                new_id += f"+{self._collect('classic')}"
            self._tables_ids[old_id] = new_id
        return self._tables_ids[old_id]

    def _collect(self, name: str) -> str:
        """Note that a shipped file is used, and return its id."""
        text = _shipped(name)
        self.shipped_files[file_id(text)] = text
        return file_id(text)


def _name_its_province(region: Document) -> None:
    """Keep a region in the province that its terrain gave it."""
    place = region["place"]
    if region["system"] == "province" and not place["province"]:
        place["province"] = _PROVINCES.get(place["terrain"], "Heartland")


def gms_in(state: Document) -> Document:
    """The GMs of a campaign, which format 1 kept in its state."""
    return {"role": state.get("gm_role"), "members": []}
