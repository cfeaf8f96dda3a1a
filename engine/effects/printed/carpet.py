"""The chance of being blown off a flying carpet or broom."""

from typing import Annotated

from msgspec import Meta

from engine.common.files.file_schema import Modifier, Row, Speed

Pounds = Annotated[int, Meta(ge=1, le=10_000)]


class CarpetRule(Row):
    """The printed figures. Speed and weight both help a rider to stay on."""

    above_wind: Speed
    speed_divisor: Annotated[int, Meta(ge=1, le=1000)]
    standard_weight: Pounds
    per_standard_weight: Modifier
    light_step: Pounds
    per_light_step: Modifier

    def chance(self, *, wind: float, speed: float, weight: float) -> float:
        """The percentage chance of being blown off."""
        if wind <= self.above_wind:
            return 0
        underweight = max(self.standard_weight - weight, 0)
        chance = wind - speed / self.speed_divisor
        chance += weight // self.standard_weight * self.per_standard_weight
        chance += underweight // self.light_step * self.per_light_step
        return min(max(chance, 0), 100)
