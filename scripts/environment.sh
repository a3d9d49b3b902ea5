# Shared by the scripts beside it, which set $root to the checkout.

fail() {
    echo "$*" >&2
    exit 1
}

# Only for these versions does constraints.txt name packages that need no compiler.
create_environment() {
    for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 15))' 2>/dev/null; then
            "$python" -m venv --clear "$root/.venv" && return
            fail "Python could not create an environment. On Debian or Ubuntu: apt install python3-venv"
        fi
    done
    fail "Droom needs a Python from 3.11 to 3.15. Install one, and run this again."
}

# Install the checkout with the given extras, unless that was done and nothing has changed since.
install_droom() {
    "$root/.venv/bin/python" -c 'import pip' 2>/dev/null || create_environment
    stamp="$root/.venv/installed$1"
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing Droom into .venv ..."
        (cd "$root" && .venv/bin/python -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".$1")
        echo "$wanted" >"$stamp"
    fi
}

# Install a system package with apt where that is possible; otherwise say what to install.
install_program() {
    package=$1 needed_for=$2
    as_root=""
    [ "$(id -u)" = 0 ] || as_root="sudo -n"
    if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
        echo "Installing $package ..."
        # The tests start their own servers, so the package must not start one.
        $as_root apt-get update -qq &&
            $as_root env DEBIAN_FRONTEND=noninteractive RUNLEVEL=1 \
                apt-get install -qq --no-install-recommends "$package" >/dev/null && return
    fi
    echo "Install $package with your system's package manager: $needed_for." >&2
    return 1
}

install_node_packages() {
    command -v npm >/dev/null || install_program npm "$2" || exit 1
    stamp="$1/node_modules/installed"
    if ! cmp -s "$1/package-lock.json" "$stamp"; then
        (cd "$1" && npm ci --silent && cp package-lock.json "$stamp")
    fi
}
