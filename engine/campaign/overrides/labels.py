"""How the weather that is set is listed, for a GM to choose from."""

from collections import Counter

from engine.campaign.campaign import Campaign
from engine.campaign.overrides import editing
from engine.campaign.state import CampaignState, HazardRecord, Override
from engine.campaign.weather import hazards
from engine.common.labels import cut_to_fit

_ROOM_FOR_A_NUMBER = 7

Setting = Override | HazardRecord  # what `/weather set` makes


def describe_setting(campaign: Campaign, setting: Setting) -> str:
    if isinstance(setting, Override):
        return editing.describe(campaign, setting)
    return editing.placed(campaign, setting.hazard.name, setting)


def override_labels(campaign: Campaign) -> dict[str, Setting]:
    """All that is set and still to be played, each by a label of its own.

    A label is its description, cut short to fit, and numbered if another is the same.
    """
    overrides = editing.standing(campaign.state)
    one_of_each_batch = {each.batch: each for each in reversed(overrides)}
    standing: list[Setting] = [
        each
        for each in overrides
        if each.batch is None or each is one_of_each_batch[each.batch]
    ]
    standing += hazards.planted_and_waiting(campaign.state)
    found: dict[str, Setting] = {}
    uses = Counter[str]()
    for setting in standing:
        label = cut_to_fit(
            describe_setting(campaign, setting), spare=_ROOM_FOR_A_NUMBER
        )
        uses[label] += 1
        found[f"{label} ({uses[label]})" if uses[label] > 1 else label] = setting
    return found


def invention_labels(state: CampaignState) -> dict[str, int]:
    """Each invention's index, by a label that is not that of any setting."""
    inventions = state.live_inventions
    return {f"Retire {each.name}": number for number, each in inventions.items()}
