"""Reading an export of format 1 as if it were in the present format."""

from collections.abc import Iterator

from msgspec import json

from engine.common.data_files import Document
from engine.store.format_1.values import EDITIONS, Upgrader, gms_in


def upgraded(lines: Iterator[bytes]) -> Iterator[bytes]:
    """An export's lines, apart from its checksum, in the present format."""

    def next_line() -> bytes:
        return next(lines, b"")

    header = json.decode(next_line(), type=Document)
    old = json.decode(next_line(), type=Document)
    upload_ids = old.get("documents", {})
    uploads = {id: json.decode(next_line(), type=str) for id in upload_ids}
    upgrader = Upgrader(uploads)
    upgrader.collect_every_system()
    state = upgrader.state(old)

    yield json.encode(header | {"gms": gms_in(old), "editions": EDITIONS})
    yield json.encode(state)
    yield from map(json.encode, uploads.values())
    for file in state["standard_files"]:
        yield json.encode(upgrader.shipped_files[file])
    for before, after in zip(old["regions"], state["regions"], strict=True):
        for number in range(before["first"], before["day"]):
            line = next_line()
            if number >= after["first_day"]:
                yield upgrader.day(line)
    yield from lines
