#!/bin/sh
# Double-click this to install Droom if need be, and start it.
set -eu
root=$(cd "$(dirname "$0")" && pwd)
. "$root/scripts/environment.sh"

if ! find_python; then
    echo "Droom needs Python, which is free: a version from 3.11 to 3.15."
    echo "Install it from the page that opens now. Then double-click this file again."
    open https://www.python.org/downloads/
    exit 1
fi
exec "$root/scripts/run" "$@"
