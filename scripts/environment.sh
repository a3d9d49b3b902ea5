# Shared by the scripts beside it and the Mac's launcher, which set $root to the checkout.

fail() {
    echo "$*" >&2
    exit 1
}

find_python() {
    for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
        python=$(command -v "$name") || continue
        # Apple's is too old, and running it would offer to install Xcode's tools.
        [ "$python $(uname)" = "/usr/bin/python3 Darwin" ] && continue
        "$python" "$root/scripts/install.py" --check 2>/dev/null && return
    done
    return 1
}

# Install the checkout with the given extras, if need be.
install_droom() {
    find_python || fail "Droom needs a Python from 3.11 to 3.15. Install one, and run this again."
    "$python" "$root/scripts/install.py" "$1"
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
