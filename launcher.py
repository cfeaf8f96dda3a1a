"""The `weatherwright` command, which `./run` uses too: the bot if there is a token, or else the playground."""

import sys
from importlib.util import find_spec
from pathlib import Path

USAGE = """\
weatherwright                     start the bot if .env has DISCORD_TOKEN, or else the playground
weatherwright playground          serve the playground, even with a token
weatherwright "/weather today"    answer commands in the terminal, as the playground's GM"""


def main() -> None:
    sys.path.insert(
        0, str(Path(__file__).resolve().parent)
    )  # an installed copy keeps everything in one folder
    import bot

    lines = sys.argv[1:]
    if lines and lines[0] in ("-h", "--help", "help"):
        print(USAGE)
        return
    bot.read_settings()
    if not lines:
        if bot.setting("DISCORD_TOKEN"):
            bot.main()
            return
        print(
            "There is no DISCORD_TOKEN in .env, so this is the playground. docs/hosting.md shows how to go live."
        )
    if not find_spec("simcord"):
        sys.exit(
            'The playground is not installed. Run pip install ".[playground]", or put a DISCORD_TOKEN in .env.'
        )
    import playground

    playground.main([] if lines == ["playground"] else lines)


if __name__ == "__main__":
    main()
