"""`/weather unset`: lifting what is set, and retiring an invention."""

from dataclasses import dataclass

from engine.campaign.inventions import editing as inventions
from engine.campaign.overrides import editing
from engine.campaign.overrides.labels import (
    Setting,
    describe_setting,
    invention_labels,
    override_labels,
)
from engine.campaign.state import CampaignState, Override
from engine.campaign.weather import hazards
from engine.common.errors import Refusal, quoted
from engine.common.text import folded
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request


@dataclass(frozen=True)
class WeatherUnset:
    """An override or a planted hazard that has been lifted."""

    description: str
    still_invented: str | None = None  # the invention that it brought on


@dataclass(frozen=True)
class InventionRetired:
    """An invention that will come no more."""

    name: str
    is_still_set: bool


@gm_change
def unset(request: Request, which: str | None) -> WeatherUnset | InventionRetired:
    """Lift a setting, chosen by its label or its words; or retire an invention."""
    number = _invention_to_retire(request, which) if which else None
    if number is None:
        return _lift(request, _choose_setting(request, which))
    name = request.state.inventions[number].name
    inventions.retire(request.campaign, [number])
    request.save(f"retiring {name}", in_secret=True)
    return InventionRetired(name, _is_set(request.state, number))


def _invention_to_retire(request: Request, which: str) -> int | None:
    """The one that is picked from the list; or that is named, unless it is also set."""
    state = request.state
    picked = invention_labels(state).get(which.strip())
    if picked is not None:
        return picked
    number = inventions.named(state, which)
    return None if number is None or _is_set(state, number) else number


def _is_set(state: CampaignState, number: int) -> bool:
    return any(each.invention == number for each in editing.standing(state))


def _lift(request: Request, chosen: Setting) -> WeatherUnset:
    campaign = request.campaign
    description = describe_setting(campaign, chosen)
    invention = None
    if isinstance(chosen, Override):
        if chosen.invention is not None:
            invention = request.state.live_inventions.get(chosen.invention)
        standing = editing.standing(request.state)
        for override in editing.set_with(request.state, chosen):
            if override in standing:
                editing.lift(campaign, override)
    else:
        for sequel in hazards.lift(campaign, chosen):
            description += f", and its {sequel.hazard.name}"
    request.save(f"unsetting {description}", in_secret=True)
    return WeatherUnset(description, invention.name if invention else None)


def _choose_setting(request: Request, which: str | None) -> Setting:
    labels = override_labels(request.campaign)
    matches = list(labels.values())
    if not matches:
        advice = " To retire an invention, give its whole name."
        raise Refusal(
            "No weather is set, now or for later."
            + (advice if request.state.live_inventions else "")
        )
    if which:
        if which.strip() in labels:
            return labels[which.strip()]
        matches = [
            setting
            for setting in matches
            if folded(which) in folded(describe_setting(request.campaign, setting))
        ]
    if len(matches) == 1:
        return matches[0]

    advice = "Pick one from the list that appears for the override option."
    if matches:
        raise Refusal(f"Several are set. {advice}")
    raise Refusal(f"Nothing that is set matches {quoted(which or '')}. {advice}")
