"""Writing a file of `tables/world/`."""

from collections.abc import Iterable, Sequence

from engine.world.table import WORLD_FOLDER


def write_table(
    file_name: str, comment: str, heading: str, rows: Iterable[Sequence[object]]
) -> None:
    """Write rows with tabs between their cells. The heading has spaces for those."""
    lines = [f"# {line}" for line in comment.strip().splitlines()]
    lines.append("\t".join(heading.split()))
    lines.extend("\t".join(map(str, row)) for row in rows)
    text = "\n".join(lines) + "\n"
    (WORLD_FOLDER / file_name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{file_name}: {len(lines):,} lines, {len(text.encode()):,} bytes")
