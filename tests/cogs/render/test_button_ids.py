"""Buttons' ids. Posted buttons outlive a release, so never edit a released id."""

from typing import get_args

import pytest

from cogs.render import buttons

REVISION = 281474976710655  # the largest, of 48 bits

RELEASED = {
    "ww:topic:vision:": buttons.ShowTopic(topic="vision", region=""),
    "ww:topic:lost:0a1b2c3d": buttons.ShowTopic(topic="lost", region="0a1b2c3d"),
    "ww:advance:281474976710655:1h": buttons.AdvanceBy(
        revision=REVISION, duration="1h"
    ),
    "ww:confirm:281474976710655:43680:0": buttons.ConfirmAdvance(
        revision=REVISION, target=43680, stop=False
    ),
    "ww:confirm:281474976710655:43680:1": buttons.ConfirmAdvance(
        revision=REVISION, target=43680, stop=True
    ),
    "ww:undo:281474976710655:ask": buttons.Undo(revision=REVISION, stage="ask"),
    "ww:undo:281474976710655:confirmed": buttons.Undo(
        revision=REVISION, stage="confirmed"
    ),
    "ww:way:7:1:60 mile - mile - - -": buttons.PreviewJourney(
        7, True, "60 mile - mile - - -"
    ),
    "ww:go:7:halt:- mile - mile - - -": buttons.Travel(
        7, "halt", "- mile - mile - - -"
    ),
    "ww:stay:7:Inn: The": buttons.StayHere(7, town="Inn: The"),
    "ww:on": buttons.GoOn(),
    "ww:wait:7:0a1b2c3d": buttons.WaitItOut(7, "0a1b2c3d"),
    "ww:gear:cold": buttons.GiveGear("cold"),
    "ww:kit:7:cold:60 mile - mile - - -": buttons.GiveGearForJourney(
        7, "cold", "60 mile - mile - - -"
    ),
    "ww:omens": buttons.OpenForetelling(),
    "ww:foretell:7:3:0": buttons.Foretell(7, days=3, truly=False),
    "ww:ask:journey": buttons.OpenPanelForm("journey"),
    "ww:asked:voyage:0a1b": buttons.SubmitPanelForm("voyage", nonce="0a1b"),
    "ww:help": buttons.ChooseHelp(),
    "ww:forecast": buttons.ShowForecast(),
    "ww:month:-15": buttons.ShowMonth(day=-15),
    "ww:ahead:17": buttons.ShowTrueMonth(day=17),
    "ww:hazards": buttons.ShowHazards(),
    "ww:dangers": buttons.RollDangers(),
    "ww:reveal:0a1b2c3d": buttons.RevealHazard(handle="0a1b2c3d"),
    # A handle is hexadecimal, and so can look like a number.
    "ww:dismiss:00123456": buttons.DismissHazard(handle="00123456"),
    "ww:restore:281474976710655": buttons.ConfirmImport(revision=REVISION),
    "ww:delete:281474976710655:0": buttons.ConfirmDelete(revision=REVISION),
    "ww:delete:281474976710655:1": buttons.ConfirmDelete(REVISION, everything=True),
    "ww:forget:281474976710655:365": buttons.ConfirmForget(REVISION, first_day=365),
    "ww:cancel:281474976710655": buttons.Cancel(REVISION),
    "ww:show:281474976710655": buttons.ShowPlayers(REVISION),
    "ww:start": buttons.OpenStart(),
    "ww:menu:calendar:3 May, 14:30": buttons.ChooseForStart("calendar", "3 May, 14:30"),
    "ww:menu:units:": buttons.ChooseForStart("units", typed=""),
    "ww:form": buttons.OpenStartForm(),
    "ww:submit:42": buttons.SubmitStartForm(nonce="42"),
    "ww:new:category:7:1:A: B": buttons.ConfirmNew("category", 7, True, name="A: B"),
    "ww:claim:channel:Reach": buttons.ConfirmClaim("channel", name="Reach"),
    "ww:keep:281474976710655": buttons.KeepStart(REVISION),
}
# These are still read, but are now written with more fields.
SHORTER = {
    "ww:delete:281474976710655": buttons.ConfirmDelete(revision=REVISION),
    "ww:submit": buttons.SubmitStartForm(),
    "ww:cancel": buttons.Cancel(),
}


@pytest.mark.parametrize(("custom_id", "action"), (RELEASED | SHORTER).items())
def test_a_released_id_is_read_as_its_action(custom_id, action):
    assert buttons.action_with_id(custom_id) == action
    assert buttons.separate_campaign_of(custom_id) is None


def test_a_separate_campaigns_button_says_whose_it_is():
    custom_id = buttons.Button.of("Press", buttons.ShowForecast()).custom_id(1234)
    assert custom_id == "ww1234:forecast"
    assert buttons.action_with_id(custom_id) == buttons.ShowForecast()
    assert buttons.separate_campaign_of(custom_id) == 1234


@pytest.mark.parametrize("custom_id", RELEASED)
def test_an_action_is_written_as_its_released_id(custom_id):
    assert buttons.Button.of("Press", RELEASED[custom_id]).custom_id(None) == custom_id


def test_every_action_has_its_id_pinned():
    pinned = {type(action) for action in RELEASED.values()}
    assert pinned == set(get_args(buttons.AnyAction))


@pytest.mark.parametrize(
    "custom_id",
    [
        "ww:",
        "ww:teleport:1",
        "ww:advance",
        "ww:advance:1",
        "ww:advance:soon:1h",
        "ww:confirm:1:43680:2",
        "ww:undo:1:maybe",
        "ww:topic:smell:",
    ],
)
def test_an_unknown_or_malformed_id_has_no_action(custom_id):
    assert buttons.action_with_id(custom_id) is None
