# shellcheck shell=bash
# Sourced from the top of the checkout by tests/run.sh and .ci/run: set-up, builds and stage running.

# shellcheck source=deploy/packages.sh
. deploy/packages.sh

BUILDS=$PWD/build-tests
JOBS=$(nproc)
PATH=$PATH:/usr/sbin:$BUILDS/tools/usr/bin:$BUILDS/tools/usr/sbin

install_node_modules() {
    install_missing node:nodejs npm:npm ca-certificates
    local installed=tests/node_modules/.installed-lock.json
    cmp -s tests/package-lock.json $installed && return
    (cd tests && npm ci --loglevel=error)
    cp tests/package-lock.json $installed
}

# unpack_missing COMMAND PACKAGE: for a package whose installation would start a network service.
unpack_missing() {
    command -v "$1" >/dev/null && return
    update_package_lists
    mkdir -p "$BUILDS/tools"
    (cd "$BUILDS/tools" && "${APT[@]}" download "$2" && dpkg-deb -x "$2"_*.deb . && rm "$2"_*.deb)
}

# configure NAME [CMAKE OPTION...]. Warnings are errors only in CI, whose compiler is known.
configure() {
    install_build_packages
    install_missing ninja:ninja-build libcmocka-dev
    cmake -S . -B "$BUILDS/$1" -G Ninja --log-level=WARNING -DSUDOKU_WERROR="${CI:+ON}" "${@:2}"
}

# build NAME [TARGET...] prints only what the compiler says.
build() {
    ninja -C "$BUILDS/$1" -j "$JOBS" --quiet "${@:2}"
}

# Runs the function stage_NAME for each NAME, goes on after a failure, and sums up at the end.
run_stages() {
    local stage start status summary=() failed=0
    for stage; do
        declare -F "stage_$stage" >/dev/null && continue
        echo "No stage '$stage'. There are: $(compgen -A function stage_ | sed 's/^stage_//' | xargs)" >&2
        return 2
    done
    for stage; do
        echo "== $stage"
        start=$SECONDS
        # A stage run as a condition would ignore set -e, and so pass after a failed command.
        set +e
        (set -e; "stage_$stage")
        status=$?
        set -e
        if [ $status -eq 0 ]; then status=ok; else status=FAILED failed=1; fi
        summary+=("$(printf '%-12s %-6s %4d s' "$stage" $status $((SECONDS - start)))")
    done
    printf '%s\n' "" "${summary[@]}"
    return $failed
}
