"""Reading an export of format 1 as if it were in format 2."""

from collections.abc import Iterator, Mapping

from msgspec import json

from engine.common import limits
from engine.common.files.data_files import Document
from engine.store.files import KeptFile
from engine.store.upgrades.format_1.values import EDITIONS, Upgrader, gms_in

_LISTS_OF_RECORDS = ("regions", "parties", "overrides", "encounters")
_MOST_RECORDS = limits.RECORDS + 25  # as undecided hazards did not count


class _Uploads(Mapping[str, str]):
    """The text of each upload, by its id. They are kept packed, as there are many."""

    def __init__(self) -> None:
        self._files: dict[str, KeptFile] = {}

    def add(self, id: str, text: str) -> None:
        if len(text) > limits.UPLOAD_BYTES:
            raise ValueError("one of its files differs")
        self._files[id] = KeptFile.of(text)

    def __getitem__(self, id: str) -> str:
        return self._files[id].text

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def upgraded(lines: Iterator[bytes]) -> Iterator[bytes]:
    """An export's lines, apart from its checksum, in format 2."""

    def next_line() -> bytes:
        return next(lines, b"")

    header = json.decode(next_line(), type=Document)
    old = json.decode(next_line(), type=Document)
    # Each record grows when it is rewritten, so they are counted first.
    if sum(len(old.get(key, ())) for key in _LISTS_OF_RECORDS) > _MOST_RECORDS:
        raise ValueError("it has too many records")
    uploads = _Uploads()
    for id in old.get("documents", {}):
        uploads.add(id, json.decode(next_line(), type=str))
    upgrader = Upgrader(uploads)
    upgrader.collect_every_system()
    state = upgrader.state(old)

    shipped = [upgrader.shipped_files[file] for file in state["standard_files"]]
    regions = [
        (range(before["first"], before["day"]), after["first_day"])
        for before, after in zip(old["regions"], state["regions"], strict=True)
    ]
    yield json.encode(header | {"gms": gms_in(old), "editions": EDITIONS})
    encoded = json.encode(state)
    del old, state  # or a large state would be in memory twice, once it is read
    yield encoded
    yield from map(json.encode, uploads.values())
    yield from map(json.encode, shipped)
    for days, first_kept in regions:
        for number in days:
            line = next_line()
            if number >= first_kept:
                yield upgrader.day(line)
    yield from lines
