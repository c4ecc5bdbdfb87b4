#!/usr/bin/env bash
# unpacked-deb.sh BIN: makes the .deb, unpacks it in a new folder, and runs the main job with it. It needs no root.
set -euo pipefail
export TMPDIR
TMPDIR=$(mktemp -d)
trap 'rm -rf "$TMPDIR"' EXIT

packaging/package.sh "$1" "$TMPDIR" deb
dpkg-deb --extract "$TMPDIR"/*.deb "$TMPDIR/root"
ldd "$TMPDIR/root/usr/bin/kinescribe-worker" | grep "$TMPDIR/root/.*libtorch_cpu"
XDG_CONFIG_HOME=$TMPDIR XDG_DATA_HOME=$TMPDIR tests/trials/main-job.sh "$TMPDIR/root/usr/bin"
