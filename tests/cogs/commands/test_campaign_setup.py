"""`/campaign setup`."""

import pytest

TO_THE_HEIGHTS = "/campaign setup elevation:10,000 ft"


@pytest.fixture(autouse=True)
async def mountain_pass(server):
    await server.gm(
        "/campaign setup name:Greyfang Pass terrain:mountains latitude:33S "
        "date:15 June 1492 14:00"
    )


async def test_setup_changes_only_what_is_given(server):
    said = await server.gm(TO_THE_HEIGHTS)
    assert "mountains, 33°S" in said
    assert "15 June 1492, 14:00" in said
    assert "Greyfang Pass" in await server.today()


async def test_a_new_campaign_is_tamed_and_can_go_by_the_book(server):
    assert "tamed on" in await server.gm("/campaign setup")
    assert "tamed off" in await server.gm(f"{TO_THE_HEIGHTS} tamed:false")
