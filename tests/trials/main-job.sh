#!/usr/bin/env bash
# main-job.sh BIN: trains, classifies and reports with the programs in a folder, and opens the window off screen.
set -euo pipefail
cli=$1/kinescribe-cli
export LC_ALL=C.UTF-8
cd "$(mktemp -d)"

"$cli" sample source >/dev/null
"$cli" train classifier source --name m --streams waist --steps 60
"$cli" model export source m.ksmodel >/dev/null
"$cli" sample week --days 1 --rate 25
"$cli" model import week m.ksmodel >/dev/null
"$cli" classify week --model m >/dev/null
"$cli" ask week --person S7 "How long did she walk?" | grep -m1 '^Walking, .* in all'
"$cli" report week --person S7 --out report.pdf
grep -aq /FontFile report.pdf
"$cli" check week

# The window backs a study up once it has opened it.
QT_QPA_PLATFORM=offscreen timeout 5 "$1/kinescribe" week || (($? == 124))
ls week/backups/study-*.db
echo "The main job is done."
