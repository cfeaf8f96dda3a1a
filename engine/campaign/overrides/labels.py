"""How the weather that is set is listed, for a GM to choose from."""

from collections import Counter

from engine.campaign.campaign import Campaign
from engine.campaign.overrides import editing
from engine.campaign.state import CampaignState, HazardRecord, Override
from engine.campaign.weather import hazards
from engine.common.labels import is_shown_whole
from engine.common.text import handle_for

Setting = Override | HazardRecord  # what `/weather set` makes


def describe_setting(campaign: Campaign, setting: Setting) -> str:
    if isinstance(setting, Override):
        return editing.describe(campaign, setting)
    return editing.placed(campaign, setting.hazard.name, setting)


def override_labels(campaign: Campaign) -> dict[str, Setting]:
    """All that is set and still to be played, each by a label of its own.

    A description that is shared, or that will be cut short, has a handle before it.
    """
    overrides = editing.standing(campaign.state)
    one_of_each_batch = {each.batch: each for each in reversed(overrides)}
    standing: list[Setting] = [
        each
        for each in overrides
        if each.batch is None or each is one_of_each_batch[each.batch]
    ]
    standing += hazards.planted_and_waiting(campaign.state)
    descriptions = [describe_setting(campaign, setting) for setting in standing]
    uses = Counter(descriptions)

    found = {}
    for override, label in zip(standing, descriptions, strict=True):
        if uses[label] > 1 or not is_shown_whole(label):
            label = f"[{handle_for(override)}] {label}"
        found[label] = override
    return found


def invention_labels(state: CampaignState) -> dict[str, int]:
    """Each invention's index, by a label that is not that of any setting."""
    inventions = state.live_inventions
    return {f"Retire {each.name}": number for number, each in inventions.items()}
