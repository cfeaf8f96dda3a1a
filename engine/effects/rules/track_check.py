"""The check to follow some tracks, in a game that has one in its rules file."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.common.clock import DAY, HOUR
from engine.common.text import signed
from engine.effects.rules.rule_file import (
    Light,
    Tracking,
    TrackingStep,
    last_of_each_group,
)
from engine.effects.rules.triggers import Scene


@dataclass(frozen=True)
class TrackCheck:
    """What to roll, and why."""

    check: str
    reasons: list[str]
    has_weather_in_it: bool  # rather than only darkness or age

    def __str__(self) -> str:
        if not self.reasons:
            return self.check
        return f"{self.check} ({', '.join(self.reasons)})"


def track_check(
    tracking: Tracking, now: Scene, past: Sequence[Scene], *, age: int, light: Light
) -> TrackCheck:
    """`past` has a scene for each span since the tracks were made."""
    applying = [step for step in tracking.steps if _applies(step, now, past, light)]
    check = tracking.check
    dc = tracking.dc
    reasons = []
    has_weather_in_it = False
    for step in last_of_each_group(applying):
        hours = sum(scene.span.minutes for scene in _since(step, past)) // HOUR
        change = step.add + step.an_hour * hours + step.a_day * (age // DAY)
        if not change and not step.check:
            continue
        dc += change
        check = step.check or check
        reasons.append(f"{step.name} {signed(change)}" if change else step.name)
        if (step.when or step.since) and not step.light:
            has_weather_in_it = True
    return TrackCheck(check.replace("{dc}", str(dc)), reasons, has_weather_in_it)


def _applies(
    step: TrackingStep, now: Scene, past: Sequence[Scene], light: Light
) -> bool:
    if step.light and light not in step.light:
        return False
    if step.when and not any(trigger.holds(now) for trigger in step.when):
        return False
    return not step.since or bool(_since(step, [*past, now]))


def _since(step: TrackingStep, scenes: Sequence[Scene]) -> list[Scene]:
    """The scenes that are of the weather that a step counts."""
    return [
        scene for scene in scenes if any(trigger.holds(scene) for trigger in step.since)
    ]
