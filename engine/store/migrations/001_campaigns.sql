CREATE TABLE campaigns (
    guild INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,  -- random, and new with every change, so that an old button can never match
    due_at REAL,                -- the next real-time tick; undo leaves it alone
    removed_at REAL,            -- when the bot was removed from the server
    state BLOB NOT NULL         -- a Campaign, as JSON, with its regions and parties
);
CREATE INDEX campaigns_due ON campaigns (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX campaigns_removed ON campaigns (removed_at) WHERE removed_at IS NOT NULL;

-- Finished days, 64 to a row, as compressed lines of JSON.
CREATE TABLE days (
    guild INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    region INTEGER NOT NULL,
    block INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (guild, region, block)
);

-- Uploaded tables and calendars, compressed, and named by their hash.
CREATE TABLE documents (
    guild INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    name TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (guild, name)
);

CREATE TABLE journal (
    entry INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    author INTEGER,             -- null for a real-time tick
    summary TEXT NOT NULL,
    before BLOB NOT NULL        -- the campaign's state
);
CREATE INDEX journal_guild ON journal (guild, entry);

-- Announcements: waiting while due_at is set, and kept once sent so that undo can withdraw them.
CREATE TABLE posts (
    post INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    nonce TEXT,
    due_at REAL,
    tried_at REAL,              -- the first attempt whose outcome is unknown
    message INTEGER,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    payload BLOB
);
CREATE INDEX posts_guild ON posts (guild, entry);
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;

-- What the GM is told at their next command.
CREATE TABLE notices (
    notice INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel INTEGER,
    text TEXT NOT NULL
);
CREATE INDEX notices_guild ON notices (guild);
