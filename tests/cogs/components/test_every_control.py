"""Every button, menu and form that any command produces is used, and answers."""

from itertools import count
from typing import get_args

from cogs.render import buttons
from tests.support.server import Said

LINES = [
    "/weather today",
    "/weather help",
    "/weather calendar",
    "/weather advance 1h",
    "/weather advance 30d",
    "/weather find rain",
    "/weather set condition:Gale",
    "/weather invent Gloom when:always",
    "/weather set condition:Earthquake",
    "/weather unset",
    "/weather reroll",
    "/weather hazards",
    "/weather undo",
    "/campaign start",
    "/campaign setup units:metric",
    "/campaign calendar preset:harptos",
    "/campaign tables",
    "/campaign import",
    "/campaign delete",
    "/campaign forget",
    "/campaign new Reach",
    "/campaign claim Deep",
    "/region edit Plains rename:Home",
    "/party move Hills",
    "/weather forecast",
    "/weather travel 60 to:Hils",
    "/weather travel 60 to:Targos",
]
# These give no control, which the last test checks.
PLAIN_LINES = [
    "/weather effects",
    "/weather carpet 30 180",
    "/weather history",
    "/weather outlook",
    "/party edit",
    "/weather why",
    "/weather almanac",
    "/windchill 20 15",
    "/campaign announce",
    "/campaign gm",
    "/campaign list",
    "/campaign realtime",
    "/campaign climate",
    "/campaign export",
    "/region add Fen",
    "/region remove Fen",
    "/region list",
    "/party add Scouts",
    "/party remove Scouts",
    "/party list",
]


def controls_of(said):
    return [
        (message, control)
        for message in said.messages
        for row in message.components
        for control in row["components"]
    ]


def kind_of(control):
    """A control's action, with whatever makes it another button to its presser."""
    action = buttons.action_with_id(control["custom_id"])
    assert action, control
    detail = [getattr(action, name, None) for name in ("menu", "topic", "stage")]
    return type(action), control.get("label", "").split()[:1] == ["Dawn"], *detail


class Tour:
    """Plays each line from the same campaign, and then each path of presses from it."""

    def __init__(self, server, backup):
        self.server = server
        self.backup = backup
        self.used = set()
        self.numbers = count()

    async def follow(self, line, path):
        """The answer to a line and to some presses, each given by its place."""
        server = self.server
        file = {"file": ("backup", self.backup)}
        await server.confirm("/campaign import", **file)
        await server.gm("/campaign setup reveal:day outlook:false")  # to be undone
        await server.gm("/weather set wind:5 starts:9d")  # and to be unset
        if line.startswith("/weather travel"):  # so that it halts, and owes rolls
            await server.gm("/campaign setup rules:5e")
            await server.gm("/weather set temperature:-10 lasts:3d")
            await server.gm("/weather set condition:Blizzard starts:3h lasts:2h")
        if line.startswith("/campaign new"):
            number = next(self.numbers)
            said = await server.gm(f"{line} {number}", await server.channel("new"))
        elif line.startswith("/campaign claim"):
            said = await server.gm(line, await server.channel("claimed"))
        else:
            said = await server.gm(line, **(file if "import" in line else {}))
        for place in path:
            said = await self.use(*controls_of(said)[place])
            assert "That didn't work" not in said, (line, path, said)
        return said

    async def use(self, message, control):
        gm = self.server.playground.gm
        self.used.add(kind_of(control)[0])
        if options := control.get("options"):
            value = options[-1]["value"]
            result = await gm.select(message, [value], custom_id=control["custom_id"])
        else:
            result = await gm.click(message, custom_id=control["custom_id"])
        if result.modal:
            self.used.add(type(buttons.action_with_id(result.modal["custom_id"])))
            fields = [row["component"] for row in result.modal["components"]]
            keys = {field["custom_id"] for field in fields}
            typed = {"name": "Home", "distance": "9", "condition": "Clear"}
            result = await gm.submit_modal(
                result, {k: typed[k] for k in keys & {*typed}}
            )
        return Said(result)


async def prepared(server):
    await server.gm("/campaign new Deep", await server.channel("deep"))
    await server.gm("/campaign setup outlook:true")
    await server.gm("/region add Hills")
    await server.confirm("/weather advance 70d")
    await server.gm("/weather set condition:Quicksand lasts:1 min")
    await server.gm("/weather advance 1h")
    return await server.download("/campaign export")


async def test_every_control_answers(server):
    tour = Tour(server, await prepared(server))
    followed = set()
    for line in LINES:
        paths = [()]
        while paths:
            path = paths.pop()
            said = await tour.follow(line, path)
            for place, (_, control) in enumerate(controls_of(said)):
                kind = kind_of(control)
                # All of a command's own controls, and later ones if they are new.
                is_new = kind not in followed
                if is_new or (not path and kind[0] is not buttons.ShowTopic):
                    followed.add(kind)
                    paths.append((*path, place))
    assert tour.used == set(get_args(buttons.AnyAction))


async def test_no_command_is_left_out(server):
    await prepared(server)
    for line in PLAIN_LINES:
        assert not controls_of(await server.gm(line, server.news)), line
    lines = [f"{line} " for line in LINES + PLAIN_LINES]
    for name in server.playground.commands:
        assert any(line.startswith(f"/{name} ") for line in lines), name
