"""A `PlayerView` is a plain value, with no way back to what players may not know."""

import gc
from types import FunctionType, ModuleType

import pytest

from engine.campaign.archive import EmptyArchive, FinishedDays
from engine.campaign.campaign import Campaign
from engine.campaign.state import CampaignState
from engine.store.database import Database
from engine.store.stored_archive import StoredArchive
from engine.usecases.ask.player_queries import today_for_button
from engine.usecases.caller import Caller
from engine.usecases.channels import Location
from engine.weather.conditions import Condition
from tests.support.campaigns import make_campaign

LIVE = (Campaign, CampaignState, FinishedDays, EmptyArchive, StoredArchive, Database)


def reachable(root):
    """All that a value holds. A bound method holds its object."""
    found = {}
    waiting = [root]
    while waiting:
        value = waiting.pop()
        if id(value) in found or isinstance(value, ModuleType | type):
            continue
        found[id(value)] = value
        if isinstance(value, FunctionType):  # but not its globals
            waiting += [value.__closure__, value.__defaults__, value.__kwdefaults__]
        else:
            waiting += gc.get_referents(value)
        # The collector cannot be relied on to look into a Struct with gc=False.
        fields = getattr(type(value), "__struct_fields__", ())
        waiting += [getattr(value, field) for field in fields]
    return list(found.values())


def live_things_in(root):
    return {type(each) for each in reachable(root) if isinstance(each, LIVE)}


def test_the_walk_finds_a_campaign_behind_a_method_or_a_closure():
    campaign = make_campaign()
    assert Campaign in live_things_in({"tables": campaign.tables})
    assert Campaign in live_things_in([lambda: campaign])


@pytest.mark.parametrize("uploaded", [False, True], ids=["standard", "uploaded"])
@pytest.mark.parametrize("rules", ["book", "5e"])
async def test_nothing_live_can_be_reached_from_a_view(server, rules, uploaded):
    await server.gm(f"/campaign setup rules:{rules}")
    if uploaded:  # which only the archive has
        tables = await server.download("/campaign tables")
        await server.gm("/campaign tables", file=("mine.toml", tables + b"# mine\n"))
    await server.gm("/weather advance 3d")

    guild = server.guild.id
    player = Caller(Location(guild, server.general.id), guild, user=1, manager=False)
    view = await today_for_button(server.bot.app, player, "")
    assert (view.rules.book is not None) == (rules == "book")
    _ = view.effects, view.notes, view.terms  # which it then keeps

    assert any(isinstance(each, Condition) for each in reachable(view))
    assert live_things_in(view) == set()
