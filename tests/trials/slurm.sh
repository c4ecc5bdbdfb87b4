#!/usr/bin/env bash
# slurm.sh BIN: starts a Slurm of one node on loopback, runs a batch on it as a job array, and compares the table with
# that of one plain run. It needs root.
set -euo pipefail
export KINESCRIBE_CLI KINESCRIBE_CORES=1
KINESCRIBE_CLI=$(realpath "$1/kinescribe-cli")
submit=$PWD/packaging/slurm-batch.sh
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$work"' EXIT
cd "$work"
chmod 755 .

read -r controller node < <(python3 -c '
import socket
free = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(one.getsockname()[1] for one in free))')
export SLURM_CONF=$work/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=trial
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=$controller
SlurmdPort=$node
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$work/munge.socket
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES
CONF
mungekey --create --keyfile munge.key
munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" --pid-file "$work/munge.pid" \
    --seed-file "$work/munge.seed" 2>munge.log &

"$KINESCRIBE_CLI" sample study >/dev/null
"$KINESCRIBE_CLI" train classifier study --name m --streams waist --encoder features
"$KINESCRIBE_CLI" model export study m.ksmodel >/dev/null
mkdir "in \$folder"
for number in 1 2 3 4 5; do
    "$KINESCRIBE_CLI" samples study "session-$number" >"in \$folder/$number.csv"
done
echo "not a recording" >"in \$folder/bad.txt"
options=("in \$folder" --model m.ksmodel --placement waist)
"$KINESCRIBE_CLI" batch "${options[@]}" --out plain || (($? == 1))

slurmctld -D &>controller.log &
slurmd -D &>node.log &
if ! timeout 60 sh -c 'until sinfo -h 2>/dev/null | grep -q idle; do sleep 1; done'; then
    tail ./*.log
    exit 1
fi
"$submit" 3 "${options[@]}" --out array
timeout 300 sh -c 'while squeue -h | grep -q .; do sleep 1; done'
[[ $(grep -l '\.csv$' slurm-*_*.out | wc -l) == 3 && $(find array/reports -name '*.pdf' | wc -l) == 5 ]]
cmp plain/cohort.csv array/cohort.csv
echo "Three parts on Slurm gave the same table as one run."
