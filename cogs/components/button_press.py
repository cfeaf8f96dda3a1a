"""How a press of any of our buttons reaches its handler."""

import re
from typing import Any, Self, cast

import discord
from discord import ui

from cogs.client import Interaction
from cogs.components.handlers import handle
from cogs.render.buttons import ID_PREFIX

_ID = rf"{ID_PREFIX}[0-9]{{0,18}}:.*"


class ButtonPress(ui.DynamicItem[ui.Button[ui.View]], template=_ID):
    """Every button. All that it needs is in its id, so it works after a restart."""

    @classmethod
    async def from_custom_id(
        cls,
        interaction: discord.Interaction,
        item: ui.Item[Any],
        match: re.Match[str],
        /,
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await handle(cast(Interaction, interaction), self.custom_id)
