"""Messages as plain data, which always fit Discord's limits."""

from cogs.render.markup import italic
from cogs.render.message import Chart, PrivateMessage, embed, long_list
from tests.support.limits import assert_fits


def message_with_descriptions(*lengths):
    """A message of embeds titled "T". Each title takes 2 of its 6,000 characters."""
    return PrivateMessage([embed("T", ["x" * length]) for length in lengths])


def description_lengths(message):
    return [len(each["description"]) for each in message.embeds]


# One embed


def test_an_embed_escapes_its_title_and_plain_lines_but_not_markup():
    built = embed("a*b", ["c_d", italic("e")])
    assert built["title"] == r"a\*b"
    assert built["description"] == "c\\_d\n*e*"


def test_a_footer_is_not_escaped_as_discord_shows_it_plain():
    assert embed("T", footer="a*b")["footer"] == {"text": "a*b"}


def test_a_line_of_none_is_left_out():
    assert embed("T", ["a", None, "b"])["description"] == "a\nb"


def test_blank_lines_make_one_gap_and_none_at_either_end():
    built = embed("T", ["", "a", "", "", "b", ""])
    assert built["description"] == "a\n\u200b\nb"


def test_a_title_is_clipped_to_256_characters():
    assert embed("x" * 257)["title"] == "x" * 255 + "…"


def test_a_description_is_clipped_to_4096_characters():
    [only] = message_with_descriptions(4097).embeds
    assert only["description"] == "x" * 4095 + "…"


# Sharing a message's 6,000 characters


def test_descriptions_that_fit_together_are_left_whole():
    message = message_with_descriptions(4000, 1996)
    assert description_lengths(message) == [4000, 1996]


def test_long_descriptions_get_equal_shares():
    message = message_with_descriptions(4000, 4000)
    assert description_lengths(message) == [2998, 2998]  # (6000 − 4) ÷ 2


def test_a_short_description_is_left_whole_and_the_others_share_the_rest():
    message = message_with_descriptions(4000, 4000, 100)
    assert description_lengths(message) == [2947, 2947, 100]  # (6000 − 6 − 100) ÷ 2


def test_a_message_full_of_emoji_fits():
    flood = "🌀" * 5000
    embeds = [embed(flood, [flood], footer=flood) for _ in range(5)]
    assert_fits(PrivateMessage(embeds))


# Lists and charts


def test_a_list_of_15_lines_is_one_embed():
    assert len(long_list("Regions", ["line"] * 15)) == 1


def test_a_longer_list_goes_on_in_a_second_embed():
    first, second = long_list("Regions", [str(number) for number in range(1, 18)])
    assert first["description"].endswith("14\n15")
    assert second["title"] == "Continued"
    assert second["description"] == "16\n17"


def test_a_chart_is_attached_and_shown_in_the_embed():
    message = PrivateMessage.with_chart(embed("T"), Chart(png=b"png", alt="A chart"))
    [file] = message.files
    assert file.data == b"png"
    assert message.embeds[0]["image"] == {"url": f"attachment://{file.name}"}


def test_a_charts_alt_text_is_clipped_to_1000_characters():
    message = PrivateMessage.with_chart(embed("T"), Chart(png=b"", alt="x" * 1001))
    [file] = message.files
    assert file.alt == "x" * 999 + "…"
