-- Format 3.

CREATE TABLE campaigns (
    campaign INTEGER PRIMARY KEY,      -- a server's main campaign has the server's id
    guild INTEGER NOT NULL,
    name TEXT,                         -- the main campaign has none
    gms BLOB NOT NULL,                 -- Gms, as JSON
    revision INTEGER NOT NULL,         -- random, and new with every change
    blank INTEGER NOT NULL DEFAULT 1,  -- until its state is first changed
    due_at REAL,                       -- the next real-time tick
    removed_at REAL,                   -- if the bot is not in the server: since when unused
    state BLOB NOT NULL,               -- a CampaignState, as JSON
    deleted BLOB NOT NULL DEFAULT '[]' -- roles and channels that it names, as JSON
);
CREATE INDEX campaigns_of_guild ON campaigns (guild);
CREATE INDEX campaigns_by_due_time ON campaigns (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX campaigns_by_removal ON campaigns (removed_at) WHERE removed_at IS NOT NULL;

-- The channels and categories that belong to a campaign.
CREATE TABLE claims (
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,          -- or category
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    scope TEXT NOT NULL,
    PRIMARY KEY (guild, channel)
);
CREATE INDEX claims_of_campaign ON claims (campaign);

-- Finished days, 64 to a row, as compressed lines of JSON.
CREATE TABLE days (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    region INTEGER NOT NULL,
    block INTEGER NOT NULL,
    packed INTEGER NOT NULL,           -- bytes
    unpacked INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (campaign, region, block)
);
CREATE INDEX sizes_of_days ON days (campaign, region, packed, unpacked);

-- Uploads, and the standard tables and calendars that a campaign has used, compressed.
CREATE TABLE files (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    file TEXT NOT NULL,                -- a hash of its text
    data BLOB NOT NULL,
    PRIMARY KEY (campaign, file)
);

CREATE TABLE journal (
    entry INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    author INTEGER,                    -- null for a real-time tick
    party INTEGER,                     -- in whose channel it was made, if that is known
    summary TEXT NOT NULL,
    gms BLOB NOT NULL,                 -- as they were before the change
    state BLOB NOT NULL,               -- likewise, packed: see rows/journal.py
    emptied_regions BLOB NOT NULL DEFAULT '[]'  -- of that state, as JSON
);
CREATE INDEX journal_of_campaign ON journal (campaign, entry);

-- Announcements: waiting while due_at is set, and kept once sent so that undo can withdraw them.
CREATE TABLE posts (
    post INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    nonce TEXT,                        -- none for a command's own reply
    due_at REAL,
    tried_at REAL,                     -- the first attempt whose outcome is unknown
    message INTEGER,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    payload BLOB
);
CREATE INDEX posts_of_campaign ON posts (campaign, entry);
CREATE INDEX posts_waiting ON posts (guild, due_at) WHERE due_at IS NOT NULL;

-- Pinned messages that are edited in place. Each follows a Board of its campaign's state.
CREATE TABLE boards (
    board INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    campaign INTEGER REFERENCES campaigns ON DELETE SET NULL,  -- with none, it is to come down
    channel INTEGER NOT NULL,
    payload TEXT NOT NULL,
    due_at REAL,                       -- while its message is not as its payload
    nonce TEXT,                        -- of an attempt to post it whose outcome is unknown
    tried_at REAL,                     -- likewise
    message INTEGER,
    pin TEXT NOT NULL DEFAULT 'untried',
    UNIQUE (campaign, channel)
);
CREATE INDEX boards_waiting ON boards (guild) WHERE due_at IS NOT NULL OR campaign IS NULL;

-- What a GM is told at their next command.
CREATE TABLE notices (
    notice INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel INTEGER,
    text TEXT NOT NULL
);
CREATE INDEX notices_of_campaign ON notices (campaign);

-- The standard tables and rules, as they were when the bot last ran.
CREATE TABLE editions (
    part TEXT PRIMARY KEY,
    mark TEXT NOT NULL
);

-- The server that DEV_GUILD_ID last named, whose commands must go when that changes.
CREATE TABLE command_scope (
    guild INTEGER NOT NULL
);
