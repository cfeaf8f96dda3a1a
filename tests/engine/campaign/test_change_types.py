"""The lists of fields that can be changed. mypy trusts them, but cannot check them."""

import pytest

from engine.campaign.party import Party, PartyChanges
from engine.campaign.state import CampaignChanges, CampaignState, Region, RegionChanges


@pytest.mark.parametrize(
    ("changes", "target"),
    [(CampaignChanges, CampaignState), (RegionChanges, Region), (PartyChanges, Party)],
)
def test_changes_name_only_real_fields(changes, target):
    assert set(changes.__annotations__) <= set(target.__struct_fields__)
