# shellcheck shell=bash
# Installs what a task needs and the machine lacks. Sourced by ./dev in the repository root.

readonly torch_version=2.11.0
readonly ruff_version=0.14.0

# install_debian_packages GROUP: one group of packaging/debian-packages.txt.
install_debian_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "Not a Debian system: install the [$1] packages of packaging/debian-packages.txt yourself." >&2
        return
    fi
    local package missing=() as_root=()
    while read -r package; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done < <(awk -v group="[$1]" '/^\[/ { inside = $0 == group; next } inside' packaging/debian-packages.txt)
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# install_wheels FOLDER PIP_ARGUMENT...: fills .deps/FOLDER, unless it came from the same arguments.
install_wheels() {
    local folder=.deps/$1
    shift
    [[ $(cat "$folder/requested" 2>/dev/null) == "$*" ]] && return
    echo "Installing $* into $folder" >&2
    rm -rf "$folder"
    python3 -m pip install --quiet --no-compile --only-binary :all: --root-user-action ignore --target "$folder" "$@"
    echo "$*" >"$folder/requested"
}

install_libtorch() {
    [[ -z ${KINESCRIBE_TORCH:-} ]] || return 0
    if nvidia-smi --list-gpus >/dev/null 2>&1; then
        install_wheels libtorch "torch==$torch_version"
    else
        # libtorch_cpu links these two small CUDA libraries even where there is no GPU.
        install_wheels libtorch --no-deps "torch==$torch_version" nvidia-cuda-runtime==13.0.96 nvidia-cuda-cupti==13.0.85
        rm -f .deps/libtorch/torch/lib/libtorch_{cuda,cuda_linalg,nvshmem,python}.so
    fi
}

install_ruff() {
    install_wheels ruff "ruff==$ruff_version"
}

# The outside tools that checks and benchmarks run beside.
install_peers() {
    install_debian_packages bench
    install_wheels peers mantis-tsfm==1.1.0 "torch==$torch_version" PyWavelets rdflib scipy
    install_wheels peer-readers actipy==3.8.3 csiread==1.4.1 pygt3x==0.7.1 bids-validator-deno nltk fhirclient==4.3.2
    install_wheels peer-scores --no-deps pycocoevalcap==1.2 pympi-ling==1.71 faiss-cpu==1.16.1
    export PATH=$PWD/.deps/peer-readers/bin:$PATH
    export PYTHONPATH=.deps/peers:.deps/peer-readers:.deps/peer-scores
}

# acti-motus brings the NumPy, pandas and SciPy that the scripts which score the built-in model need.
install_acti_motus() {
    install_wheels peer-acti-motus acti-motus==2.4.0
}
