"""What is offered as a line is typed."""

from playground.suggestions import Typist, suggest


async def lines_after(playground, line, person=None):
    typist = Typist(person or playground.gm, playground.channel)
    return [each.line for each in await suggest(playground, typist, line)]


async def test_commands_go_by_the_starts_of_their_words(playground):
    assert await lines_after(playground, "/w adv") == ["/weather advance "]
    assert len(await lines_after(playground, "/")) == len(playground.commands)


async def test_options_follow_a_command_and_each_value(playground):
    assert await lines_after(playground, "/weather unset") == [
        "/weather unset override:"
    ]
    assert await lines_after(playground, "/weather advance 3d ") == [
        "/weather advance 3d stop:"
    ]
    assert await lines_after(playground, "/campaign setup name:Greyfang ter") == [
        "/campaign setup name:Greyfang terrain:"
    ]
    assert "/weather set condition:" in await lines_after(
        playground, "/weather set con"
    )


async def test_values_are_fixed_or_come_from_the_bot(playground):
    assert await lines_after(playground, "/campaign setup units:") == [
        "/campaign setup units:imperial ",
        "/campaign setup units:metric ",
    ]
    assert await lines_after(playground, "/weather set wind:5 condition:heavy f") == [
        "/weather set wind:5 condition:Heavy Fog "
    ]


async def test_the_bot_is_told_the_other_options(server, playground):
    await server.gm("/region add Waste system:expedition")
    found = await lines_after(playground, "/weather set region:Waste condition:hard")
    assert "/weather set region:Waste condition:Hard blizzard " in found


async def test_a_value_that_looks_like_an_option_is_quoted(server, playground):
    await server.gm('/region add "Act one: dawn"')
    [line] = await lines_after(playground, "/party move region:act")
    assert "has moved" in await server.gm(line)


async def test_a_player_is_offered_no_secrets(server, playground):
    await server.gm("/weather set condition:Gale starts:2d")
    assert not await lines_after(
        playground, "/weather unset override:", playground.player
    )


async def test_a_space_does_not_end_a_value_that_can_go_on(playground):
    first, *_ = await lines_after(playground, "/weather set condition:Light ")
    assert first.startswith("/weather set condition:Light Snow")
