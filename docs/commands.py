"""Rewrites the tables in commands.md from the command tree: python -m docs.commands"""

from pathlib import Path

from discord.app_commands import Command, Parameter

from bot import COMMAND_COGS

PAGE, MARKER = (
    Path(__file__).with_suffix(".md"),
    "<!-- The rest is written by `python -m docs.commands`. -->\n",
)


def _option(option: Parameter) -> str:
    values = ", ".join(f"`{choice.value}`" for choice in option.choices)
    if option.type.name == "integer":
        values = f"{option.min_value} to {option.max_value:,}"
    name = f"`{option.name}`" + (" (required)" if option.required else "")
    return f"| {name} | {option.description}{f': {values}' if values else ''} |"


def reference() -> str:
    lines = []
    for cog in (kind() for kind in COMMAND_COGS):
        for command in (
            cog.app_command.walk_commands()
            if cog.app_command
            else cog.walk_app_commands()
        ):
            assert isinstance(command, Command)
            lines += [
                "",
                f"### /{command.qualified_name}",
                "",
                f"{command.description}.",
            ]
            if command.parameters:
                lines += [
                    "",
                    "| Option | Meaning |",
                    "|---|---|",
                    *map(_option, command.parameters),
                ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(
        PAGE.read_text(encoding="utf-8").partition(MARKER)[0] + MARKER + reference(),
        encoding="utf-8",
    )
