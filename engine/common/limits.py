"""Every limit that a user can meet."""

# Time
ADVANCE_DAYS = 3_660
UNCONFIRMED_DAYS = 14  # a longer advance asks first
FORECAST_DAYS = 14
DAYS_LISTED = 14  # a longer advance or journey is summed up
HOURLY_ALMANAC_DAYS = 366
OVERRIDE_DAYS = 3_660
INVENTION_DAYS = 7  # for which one lasts, each time that it comes
TRACK_DAYS = 30
CATCH_UP_DAYS = 30  # real days without a tick, after which real time pauses
DIGEST_DAYS = 30  # how far back a bulletin looks
EXPOSURE_DAYS = 366  # a longer advance does not add up its heat and cold
OUTDOOR_HOURS = 12  # a longer advance is spent in shelter, and owes no rolls
JOURNEY_DAYS = 90  # how far ahead a journey is planned
CALENDAR_DAYS = 366  # how far ahead a GM's calendar has weather
YEAR_DAYS = 5_000

# What one server holds
CAMPAIGNS = 25

# What one campaign holds
NAMED_GMS = 25
REGIONS = 25
PARTIES = 25
INVENTIONS = 25
STORED_DAYS = 100_000
RECORDS = 10_000  # overrides, moves and verdicts: the past needs them for good
UNDO_DEPTH = 50
NAME_LENGTH = 60
TYPED_LENGTH = 200  # of free text, so that it is short enough to quote in a reply

# Files
UPLOAD_BYTES = 2**20
KEPT_UPLOAD_BYTES = 2 * 2**20  # compressed, for all of a campaign's uploads
FILE_LINES = 120_000  # in one TOML file
FILE_TABLES = 16_000  # and lists
FILE_KEYS = 60_000
FILE_ITEMS = 100_000
FILE_KEY_PARTS = 8  # high_wind.rows.notes has 3
# A file that is already kept may have as many as version 1.0.0 let it have.
KEPT_FILE_LINES = UPLOAD_BYTES
KEPT_FILE_TABLES = 50_000
KEPT_FILE_KEYS = 75_000
JSON_PARTS = 500_000  # strings, commas, lists and objects, in another tool's calendar
# A backup has room for a day that was rolled again at each of its minutes, and for
# the densest state of 9 MiB.
BACKUP_LINE_PARTS = 1_000_000  # counted as in a calendar
BACKUP_STATE_PARTS = 5_000_000
BACKUP_LINE_LISTS = 600_000  # and objects, which cost the most to read
BACKUP_BYTES = 10 * 2**20
UNPACKED_BACKUP_BYTES = 512 * 2**20
# A campaign stays far enough under those two that it always fits in a backup.
PACKED_BYTES = 9 * 2**20
UNPACKED_DAY_BYTES = 400 * 2**20

# Weather that a GM can type, in °F and mph
COLDEST = -150
HOTTEST = 200
MOST_SHIFT = 150
MOST_WIND = 500
