-- A migration never changes once it is released: the database remembers its checksum.

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    -- Each change must name the version that it was made to, which is what orders the moves.
    version BIGINT NOT NULL,
    -- JSON: the seats, the game and the clocks.
    contents TEXT NOT NULL,
    -- The network address that opened the room, and 1 while a game in it is unfinished.
    address TEXT NOT NULL,
    is_open BIGINT NOT NULL,
    -- Seconds since 1970.
    used_at BIGINT NOT NULL
);

CREATE INDEX rooms_by_address ON rooms (address);

-- Each running server writes here once a second. The greatest value is the time that game clocks
-- go by: the milliseconds for which the service has been up.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    service_time BIGINT NOT NULL
);
