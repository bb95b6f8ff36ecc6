CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    -- Each change must name the version that it was made to.
    version BIGINT NOT NULL,
    -- A keyed hash of the network address that made it.
    address TEXT NOT NULL,
    -- Seconds since 1970.
    created_at BIGINT NOT NULL,
    used_at BIGINT NOT NULL
);

CREATE INDEX clubs_by_address ON clubs (address, created_at);

CREATE TABLE club_rows (
    club TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The club's at this row's last change, by which another server catches up.
    version BIGINT NOT NULL,
    -- The code or the device's key that finds the club through this row.
    lookup TEXT,
    -- JSON. A deleted row stays for a while with none, until the other servers have surely heard.
    contents TEXT,
    PRIMARY KEY (club, name)
);

CREATE INDEX club_rows_by_version ON club_rows (club, version);
CREATE INDEX club_rows_by_lookup ON club_rows (lookup) WHERE lookup IS NOT NULL;
