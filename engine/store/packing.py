"""Getting a changed campaign ready to be written.

Nothing is written that could not be read back.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import json

from engine.calendar.files import preset_text, presets_by_id
from engine.campaign.campaign import Campaign
from engine.campaign.state import CampaignState, decode_state
from engine.common.errors import Refusal
from engine.common.files.data_files import standard_file
from engine.store.day_blocks import Block
from engine.store.files import KeptFile
from engine.store.rows import finished_days
from engine.store.state_checks import check_state
from engine.store.stored_archive import StoredArchive
from engine.systems.table_files import standard_names
from engine.weather.day import decode_day

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Packed:
    """A state, with the days and files that are new in it."""

    state: CampaignState
    encoded: bytes  # the same, as JSON
    days: Sequence[Block] = ()
    files: Sequence[KeptFile] = ()


def pack(
    campaign: Campaign, archive: StoredArchive, uploads: Sequence[KeptFile] = ()
) -> Packed:
    """What has to be written for a campaign. This blocks."""
    standard_files = _keep_standard_files(campaign)
    unsaved = campaign.finished.unsaved
    try:
        encoded = json.encode(campaign.state)
        check_state(decode_state(encoded))
        for days in unsaved.values():
            for line in days.encoded:
                decode_day(line)
    except ValueError as error:
        log.warning("A change would not have read back", exc_info=True)
        raise Refusal(
            f"Nothing was changed, as I could not have read it back: {error}."
        ) from None
    blocks = finished_days.pack_unsaved(archive.database, archive.campaign, unsaved)
    return Packed(campaign.state, encoded, blocks, [*uploads, *standard_files])


def _keep_standard_files(campaign: Campaign) -> list[KeptFile]:
    """Give a campaign its own copy of any standard file that it has begun to use."""
    state = campaign.state
    new = sorted(state.files_in_use.difference(state.files))
    if new:
        campaign.change(standard_files=(*state.standard_files, *new))
    return [_standard_file(file) for file in new]


def _standard_file(file: str) -> KeptFile:
    if name := presets_by_id().get(file):
        return KeptFile.of(preset_text(name))
    return KeptFile.of(standard_file(standard_names()[file]))
