"""The kinds of country."""

from typing import Literal, get_args

Terrain = Literal[
    "hills",
    "forest",
    "jungle",
    "swamp",
    "plains",
    "desert",
    "mountains",
    "coast",
    "sea",
    "steppe",
    "wastes",
]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
