"""Decoding the files that GMs upload."""

import pytest

from engine.calendar.files import preset_text
from engine.common.data_files import decode_text
from engine.common.errors import Refusal


def test_text_in_an_old_code_page_is_refused_rather_than_misread():
    data = preset_text("harptos").encode("cp1252")  # it has a moon named Selûne
    with pytest.raises(Refusal, match="UTF-8"):
        decode_text(data)
