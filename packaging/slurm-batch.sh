#!/usr/bin/env bash
# Runs `kinescribe-cli batch` as a Slurm job array, then one more job that takes what is left and writes the table.
# Prints that job's number. sbatch reads its own settings, such as SBATCH_PARTITION, from the environment.
set -euo pipefail

if (($# < 4)) || [[ ! $1 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 PARTS FOLDER --out FOLDER [OPTION...]" >&2
    exit 2
fi
parts=$1
shift
cli=$(command -v "${KINESCRIBE_CLI:-kinescribe-cli}")
cores=${KINESCRIBE_CORES:-2}

# submit NAME_OPTION JOB_OPTION -- ARGUMENT...: the arguments reach the program as they are, never through a shell.
submit() {
    local options=("$1" "$2")
    shift 3
    sbatch --parsable --cpus-per-task="$cores" "${options[@]}" /dev/stdin "$cli" batch "$@" --threads "$cores" <<'SCRIPT'
#!/bin/sh
if [ -n "$SLURM_ARRAY_TASK_ID" ]; then
    exec "$@" --part "$SLURM_ARRAY_TASK_ID"
fi
exec "$@"
SCRIPT
}

array=$(submit --job-name=kinescribe-part --array="1-$parts" -- "$@" --parts "$parts")
submit --job-name=kinescribe-table --dependency="afterany:${array%%;*}" -- "$@"
