"""Escaping and clipping text for Discord."""

import pytest

from cogs.render import markup
from cogs.render.markup import Markup, clipped, escaped

EMOJI = "🌀"  # two UTF-16 units


@pytest.mark.parametrize("character", "\\*_~|`[]<>#")
def test_a_character_of_markup_gets_a_backslash(character):
    assert escaped(f"a{character}b") == f"a\\{character}b"


def test_a_mention_is_broken_by_a_hidden_space():
    assert escaped("@everyone") == "@\u200beveryone"


def test_a_bare_link_is_broken_by_a_hidden_space():
    assert escaped("http://a.example") == "http:\u200b//a.example"


def test_ordinary_text_is_left_alone():
    assert escaped("Dusk: 19:10, −6°F (calm)") == "Dusk: 19:10, −6°F (calm)"


def test_text_is_never_escaped_twice():
    assert escaped(escaped("a*b")) == r"a\*b"


def test_joining_escapes_the_text_and_keeps_the_markup():
    line = markup.joined("*Told* in", markup.channel_mention(7), between=" ")
    assert line == r"\*Told\* in <#7>"
    assert isinstance(line, Markup)


def test_a_label_is_bold_and_both_parts_are_escaped():
    assert markup.labelled("a*", "_b") == r"**a\*** \_b"


def test_a_label_with_no_text_has_no_space_after_it():
    assert markup.labelled("Wind", "") == "**Wind**"


def test_italic_text_is_escaped():
    assert markup.italic("a*b") == r"*a\*b*"


def test_an_emoji_counts_as_two():
    assert markup.discord_length(f"a{EMOJI}é") == 4


def test_text_at_the_limit_is_not_clipped():
    assert clipped("abcde", 5) == "abcde"


def test_the_ellipsis_counts_towards_the_limit():
    assert clipped("abcdef", 5) == "abcd…"


def test_clipping_never_splits_an_emoji():
    assert clipped(EMOJI * 3, 4) == f"{EMOJI}…"


def test_clipping_leaves_no_backslash_without_its_character():
    assert clipped(r"abc\*def", 5) == "abc…"
