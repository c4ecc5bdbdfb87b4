#!/usr/bin/env bash
# limits.sh BIN: tries the stated limits, from within and beyond, with 1 GiB of data memory and a minute for each call.
set -euo pipefail
cli=$(realpath "$1/kinescribe-cli")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS TEXT ARGUMENT...
expect() {
    local status=0 start=$SECONDS
    (ulimit -d $((1 << 20)) && timeout 60 "$cli" "${@:3}") &>said || status=$?
    if ((status != $1)) || ! grep -qi -- "$2" said; then
        echo "${*:3}: status $status: $(tail -n3 said)" >&2
        exit 1
    fi
    echo "$((SECONDS - start)) s: $(grep -im1 -- "$2" said | cut -c1-140)"
}

# table DAYS: a minute of samples at 10 Hz at the start of each day.
table() {
    awk -v days="$1" 'BEGIN { print "time (s),acc_x (g),acc_y (g),acc_z (g)"
        for (day = 0; day < days; day++) for (row = 0; row < 600; row++)
            printf "%.1f,%.2f,0,1\n", 1772409600 + day * 86400 + row / 10, row % 7 / 10 }'
}

table 400 >long.csv
expect 0 "Imported" import study long.csv --person A
expect 0 '\.pdf' report study --person A --out a.pdf
table 402 >longer.csv
expect 1 "400 days" import study longer.csv

for width in 4096 4097; do
    awk -v width=$width 'BEGIN { for (row = 0; row <= 200; row++) { printf "%s", row ? row / 100 : "time (s)"
        for (column = 1; column <= width; column++) printf ",%s", row ? row % 9 : "csi_" column; print "" } }' >$width.csv
done
expect 0 "4096" import study 4096.csv
expect 1 "4096\|4,096" import study 4097.csv

seq -f 'a%g' 2000 >tree.txt
expect 0 "a2000" ontology study --import tree.txt
expect 1 "2000\|2,000" label study long one-more --from 0 --to 1
expect 1 "500 characters" ask study --person A "$(seq -s ' ' 200)"

head -c 1G < <(yes 0,0,0,1) | gzip >bomb.csv.gz
expect 1 "expands beyond" import study bomb.csv.gz
expect 0 "whole" check study
