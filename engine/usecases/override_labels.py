"""How the weather that is set is listed, for a GM to choose from."""

from collections import Counter

from engine.campaign import overrides
from engine.campaign.state import Override
from engine.campaign.working_copy import Campaign
from engine.common.labels import is_shown_whole
from engine.common.text import handle_for


def override_labels(campaign: Campaign) -> dict[str, Override]:
    """The standing overrides, each by a label that tells it from the others.

    A description that is shared, or that will be cut short, has a handle before it.
    """
    standing = overrides.standing(campaign.state)
    descriptions = [overrides.describe(campaign, override) for override in standing]
    uses = Counter(descriptions)

    found = {}
    for override, label in zip(standing, descriptions, strict=True):
        if uses[label] > 1 or not is_shown_whole(label):
            label = f"[{handle_for(override)}] {label}"
        found[label] = override
    return found
