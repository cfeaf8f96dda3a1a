"""Every limit that a user can meet."""

ADVANCE_DAYS = 3_660
UNCONFIRMED_DAYS = 14
FORECAST_DAYS = 14
HOURLY_ALMANAC_DAYS = 366
OVERRIDE_DAYS = 366
TRACK_DAYS = 30
DIGEST_DAYS = 30  # how far back a bulletin looks
REGIONS = 25
PARTIES = 25
STORED_DAYS = 100_000
RECORDS = 10_000  # overrides, moves and hazard verdicts, which the past depends on and so are kept for good
UNDO_DEPTH = 50
NAME_LENGTH = 60
YEAR_DAYS = 5_000
UPLOAD_BYTES = 2**20
KEPT_UPLOAD_BYTES = (
    2 * 2**20
)  # compressed, for all the tables and calendars of one campaign
BACKUP_BYTES = 10 * 2**20
