#!/usr/bin/env bash
# gpu-kit.sh BIN FOLDER: gathers the model tests, the worker and the command line with the libraries that they need,
# but without LibTorch and the C library. FOLDER/run finds LibTorch in the other machine's Python package.
set -euo pipefail
readonly bin=$1 kit=$2

mkdir -p "$kit/lib"
for program in kinescribe-tests kinescribe-ml-tests kinescribe-pretrain kinescribe-worker kinescribe-cli; do
    strip -o "$kit/$program" "$bin/$program"
    ldd "$bin/$program" |
        awk '$3 ~ /^\/(usr\/)?lib/ && $1 !~ /^lib(c|m|dl|rt|pthread|util|gcc_s|stdc\+\+)\.so/ { print $3 }' |
        xargs cp -L -t "$kit/lib"
done
tar -czf "$kit/lib.tar.gz" --remove-files -C "$kit" lib

cat >"$kit/run" <<'SCRIPT'
#!/bin/sh
# Without arguments, runs the model tests. Otherwise runs one of the kit's programs: ./run kinescribe-cli --help
set -eu
kit=$(dirname "$(realpath "$0")")
[ -d "$kit/lib" ] || tar -xzf "$kit/lib.tar.gz" -C "$kit"
torch=${KINESCRIBE_TORCH:-$(python3 -c 'import importlib.util as u; print(*u.find_spec("torch").submodule_search_locations)')}
export LD_LIBRARY_PATH="$torch/lib:$kit/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" LC_ALL=C.UTF-8
if [ $# -gt 0 ]; then
    program=$1
    shift
    exec "$kit/$program" "$@"
fi
"$kit/kinescribe-ml-tests"
"$kit/kinescribe-tests" classifier_test
"$kit/kinescribe-tests" captioner_test
SCRIPT
chmod +x "$kit/run"
du -sh "$kit"
