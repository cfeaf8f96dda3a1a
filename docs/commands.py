"""Rewrites the tables in commands.md from the command tree: python -m docs.commands"""

from pathlib import Path

from discord import AppCommandOptionType
from discord.app_commands import Command, Parameter

from bot import COMMAND_COGS

PAGE = Path(__file__).with_suffix(".md")
MARKER = "<!-- The rest is written by `python -m docs.commands`. -->\n"


def reference() -> str:
    """A section for each command, as Markdown."""
    lines = []
    for cog_class in COMMAND_COGS:
        cog = cog_class()
        group = cog.app_command
        for command in group.walk_commands() if group else cog.walk_app_commands():
            assert isinstance(command, Command)
            lines += [
                "",
                f"### /{command.qualified_name}",
                "",
                f"{command.description}.",
            ]
            if command.parameters:
                lines += ["", "| Option | Meaning |", "|---|---|"]
                lines += map(_option_row, command.parameters)
    return "\n".join(lines) + "\n"


def _option_row(option: Parameter) -> str:
    name = f"`{option.name}`"
    if option.required:
        name += " (required)"
    meaning = option.description
    if option.type is AppCommandOptionType.integer and option.max_value:
        meaning += f": {option.min_value} to {option.max_value:,}"
    elif option.choices:
        meaning += ": " + ", ".join(f"`{choice.value}`" for choice in option.choices)
    return f"| {name} | {meaning} |"


if __name__ == "__main__":
    introduction, _, _ = PAGE.read_text(encoding="utf-8").partition(MARKER)
    PAGE.write_text(introduction + MARKER + reference(), encoding="utf-8")
