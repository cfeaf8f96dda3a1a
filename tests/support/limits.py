"""Discord's documented sizes."""


def length(text):
    return len(text.encode("utf-16-le")) // 2


def assert_fits(message):
    total = 0
    assert 1 <= len(message.embeds) <= 10
    for embed in message.embeds:
        sizes = [
            length(text)
            for text in (
                embed["title"],
                embed["description"],
                embed.get("footer", {}).get("text", ""),
            )
        ]
        assert 0 < sizes[0] <= 256 and sizes[1] <= 4096 and sizes[2] <= 2048
        total += sum(sizes)
    assert total <= 6000
    rows = [row for row in message.buttons if row]
    assert len(rows) <= 5 and all(len(row) <= 5 for row in rows)
