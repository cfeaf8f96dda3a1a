"""The `weatherwright` command, which `./run` uses too.

It starts the bot if there is a token, and the playground if there is none.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

USAGE = (
    "weatherwright                     "
    "start the bot if .env has DISCORD_TOKEN, or else the playground\n"
    "weatherwright playground          "
    "serve the playground, even with a token\n"
    'weatherwright "/weather today"    '
    "answer commands in the terminal, as the playground's GM"
)


def main() -> None:
    # An installed copy keeps everything in one folder, which is not on the path.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    import bot

    arguments = sys.argv[1:]
    if arguments and arguments[0] in ("-h", "--help", "help"):
        print(USAGE)
        return
    bot.load_env_file()
    if arguments == ["playground"]:
        _start_playground([])
    elif arguments:
        _start_playground(arguments)
    elif bot.setting("DISCORD_TOKEN"):
        bot.main()
    else:
        print(
            "There is no DISCORD_TOKEN in .env, so this is the playground. "
            "docs/hosting.md shows how to go live."
        )
        _start_playground([])


def _start_playground(lines: list[str]) -> None:
    if not find_spec("simcord"):
        sys.exit(
            'The playground is not installed. Run pip install ".[playground]", '
            "or put a DISCORD_TOKEN in .env."
        )
    import playground.main

    playground.main.main(lines)


if __name__ == "__main__":
    main()
