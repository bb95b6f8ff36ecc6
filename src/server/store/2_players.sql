-- From here on, rooms.address is a keyed hash. The plain addresses can't be turned into those.
UPDATE rooms SET address = '';

-- It rises at each heartbeat while that server can't save a change, and then no clock runs on any.
ALTER TABLE servers ADD COLUMN stalls BIGINT NOT NULL DEFAULT 0;

-- Someone who has linked a device or made a recovery code. All keys here are public ones.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    recovery_key TEXT UNIQUE,
    -- It rises with each change to the library. Raising it is also how a transaction locks the player.
    version BIGINT NOT NULL,
    -- What the library counts for, against the quota.
    bytes BIGINT NOT NULL,
    address TEXT NOT NULL,
    -- Seconds since 1970, as are the other times.
    created_at BIGINT NOT NULL
);

CREATE INDEX players_by_address ON players (address, created_at);

-- A removed device stays, with no name: its key is refused, and its seats stay the player's.
CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    is_removed BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);

CREATE INDEX devices_by_player ON devices (player);

-- A device's offer to link another, which is the guest once it has opened the link.
CREATE TABLE links (
    owner TEXT PRIMARY KEY,
    owner_name TEXT NOT NULL,
    ticket TEXT NOT NULL UNIQUE,
    guest TEXT UNIQUE,
    guest_name TEXT NOT NULL,
    -- What both devices show. It is drawn anew for each guest, so that none can choose it.
    code BIGINT NOT NULL,
    is_confirmed BIGINT NOT NULL,
    address TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE INDEX links_by_address ON links (address);

-- The rows of a player's games and progress, as their pages store them.
CREATE TABLE library (
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    hash BIGINT NOT NULL,
    -- The player's version at this row's last change.
    version BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    -- For a live game, which has the opponent's name.
    room TEXT,
    contents TEXT NOT NULL,
    PRIMARY KEY (player, name)
);

CREATE INDEX library_by_version ON library (player, version);
CREATE INDEX library_by_room ON library (room) WHERE room IS NOT NULL;

-- Where a device has sat, so that its player's name can be erased there.
CREATE TABLE seats (
    device TEXT NOT NULL,
    room TEXT NOT NULL,
    PRIMARY KEY (device, room)
);
