#!/usr/bin/env bash
# A throwaway PostgreSQL on loopback, for the tests and the benchmark.
#   scripts/postgres.sh start FOLDER PORT   makes it in that folder if it isn't there yet
#   scripts/postgres.sh stop FOLDER         as abruptly as a crash
set -euo pipefail
# shellcheck source=scripts/tools.sh
source "$(dirname "$0")/tools.sh"

need_postgres
folder=${2:?Name a folder, by its whole path.}
cd "$folder"
# PostgreSQL refuses to run as root.
as_owner=(env)
if [ "$(id -u)" = 0 ]; then
  chown nobody .
  as_owner=(setpriv --reuid nobody)
fi

case $1 in
  start)
    [ -d data ] || "${as_owner[@]}" initdb --no-sync --no-locale --encoding UTF8 --auth trust --username postgres data >/dev/null
    "${as_owner[@]}" pg_ctl start --silent --pgdata data --log log --options "-h 127.0.0.1 -p ${3:?Name a port.} -k ''"
    ;;
  stop) "${as_owner[@]}" pg_ctl stop --silent --pgdata data --mode immediate ;;
  *) fail "Say start or stop." ;;
esac
