"""What uploaded files cost to read and to keep."""

import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

from engine.calendar.dates import Dates
from engine.calendar.files import preset_text, read_toml
from engine.calendar.reading.typed_names import find_whole_month
from engine.campaign.weather.usual_ground import usual_ground
from engine.common.dice import Dice
from engine.common.files.data_files import file_id, standard_file
from engine.store import files
from engine.systems.place import Place
from engine.systems.table_files import read_tables
from engine.views.gm.climate import climate
from tests.support.costs import MIB, lines_run, peak_bytes


def edition(system, name, *, padding=0):
    """A standard file, made different by a comment."""
    return f"{standard_file(system)}\n# {name} {'x' * padding}\n"


def test_large_dice_are_no_more_work_to_read_than_small_ones():
    assert lines_run(lambda: Dice("29d33")) == lines_run(lambda: Dice("2d3"))


def test_a_thousand_dice_of_a_thousand_sides_take_under_a_mebibyte():
    assert peak_bytes(lambda: [Dice(f"d1000+{n}") for n in range(1000)]) < MIB


def test_a_file_is_read_once_however_many_ask_at_the_same_time():
    text = edition("classic", "for a crowd")
    everyone = threading.Barrier(8)
    fetched = []

    def text_of(file):
        fetched.append(file)
        return text

    def ask(_):
        everyone.wait()
        return files.tables(file_id(text), text_of)

    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(ask, range(8)))) == 1
    assert len(fetched) == 1


def test_tables_that_borrow_from_one_file_share_one_reading_of_it():
    lender = edition("classic", "to lend")
    borrowers = [edition("province", f"borrower {n}") for n in range(3)]
    texts = {file_id(text): text for text in [lender, *borrowers]}
    fetched = []

    def text_of(file):
        fetched.append(file)
        return texts[file]

    for text in borrowers:
        files.tables(f"{file_id(text)}+{file_id(lender)}", text_of)
    assert sorted(fetched) == sorted(texts)


def still_held(count, *, padding):
    """How many of so many tables are in memory, once they have been read."""
    editions = [edition("expedition", n, padding=padding) for n in range(count)]
    texts = {file_id(text): text for text in editions}
    read = [weakref.ref(files.tables(file, texts.__getitem__)) for file in texts]
    gc.collect()
    return sum(tables() is not None for tables in read)


def test_fewer_large_files_are_kept_than_small_ones():
    assert still_held(20, padding=0) == 20
    assert still_held(20, padding=1_000_000) < 10


def test_what_is_worked_out_from_a_file_does_not_keep_it_in_memory():
    tables = read_tables(edition("classic", "to let go"))
    calendar = read_toml(preset_text("harptos"))
    usual_ground(tables, Place())
    climate(tables, Place(), calendar, 365)
    next(Dates(calendar, 0).seasons(0, southern=False))
    find_whole_month(calendar, "hammer")

    held = [weakref.ref(tables), weakref.ref(calendar)]
    del tables, calendar
    gc.collect()
    assert [each() for each in held] == [None, None]
