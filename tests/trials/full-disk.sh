#!/usr/bin/env bash
# full-disk.sh BIN KIB...: makes each kind of change and output on a real disk that has only so much room. Each must
# either work as it does with room to spare, or name the cause and leave all as it was.
set -euo pipefail
if [[ ! -v OWN_MOUNTS ]]; then
    unshare -rm mount -t tmpfs none /mnt || { echo "This user may not mount a small disk." && exit 77; }
    OWN_MOUNTS=1 exec unshare -rm "$0" "$@"
fi
cli=$(realpath "$1/kinescribe-cli")
rooms=("${@:2}")
work=$(mktemp -d)
trap 'cd / && umount "$work/disk" && rm -rf "$work"' EXIT
cd "$work"
mkdir disk
mount -t tmpfs -o size=24m none disk

"$cli" sample roomy --days 0.34 --rate 10 >/dev/null
"$cli" label roomy benchmark walking --from 0 --to 600 >/dev/null
"$cli" label roomy benchmark sitting --from 600 --to 1200 >/dev/null
"$cli" train classifier roomy --name m --encoder features &>/dev/null
"$cli" model export roomy m.ksmodel >/dev/null
"$cli" samples roomy benchmark --to 4000 >more.csv

# What a user can see of the disk. Only the size of a file counts, since some hold their time of making.
state() {
    "$cli" check disk/study
    "$cli" info disk/study
    "$cli" recording disk/study benchmark
    find disk -path disk/study -prune -o -type f ! -name 'study.db*' -printf '%p %s\n' | sort
}

reset() {
    rm -rf disk/*
    cp -r roomy disk/study
    echo old >disk/out
}

try() {
    local room status refused=0 before after
    reset && before=$(state)
    "$cli" "$@" &>said && after=$(state)
    for room in "${rooms[@]}"; do
        reset
        fallocate -l $(($(df -k --output=avail disk | tail -1) - room))K disk/filler
        status=0
        "$cli" "$@" &>said || status=$?
        rm disk/filler
        ((status == 0)) || refused=$((refused + 1))
        if ! diff <(state) <( ((status == 0)) && echo "$after" || echo "$before") ||
            { ((status != 0)) && { ((status != 1)) || ! grep -qi 'disk.*full\|no space' said; }; }; then
            echo "$*, with $room KiB: status $status: $(tail -n2 said)" >&2
            exit 1
        fi
    done
    echo "$*: refused $refused of ${#rooms[@]} times"
}

try label disk/study benchmark lying --from 5 --to 9
try import disk/study more.csv
try train classifier disk/study --name other --encoder features
try classify disk/study --model m
try model import disk/study m.ksmodel --name other
try hand-out roomy disk/part benchmark
try model export roomy disk/out
for format in segments-csv eaf npz; do
    try export roomy --format $format --out disk/out
done
try export roomy --format motion-bids --out disk/bids
for format in pdf fhir; do
    try report roomy --person S7 --format $format --out disk/out
done
