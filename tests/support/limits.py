"""Discord's documented limits on one message."""


def length(text):
    """A length in UTF-16 units, the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2


def assert_fits(message):
    """Fail unless Discord would accept a rendered message."""
    assert 1 <= len(message.embeds) <= 10
    total = 0
    for embed in message.embeds:
        title = length(embed["title"])
        description = length(embed["description"])
        footer = length(embed.get("footer", {}).get("text", ""))
        assert 0 < title <= 256
        assert description <= 4096
        assert footer <= 2048
        total += title + description + footer
    assert total <= 6000

    rows = [row for row in message.buttons if row]
    assert len(rows) <= 5
    for row in rows:
        assert len(row) <= 5
