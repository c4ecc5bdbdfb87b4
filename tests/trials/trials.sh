# shellcheck shell=bash disable=SC2154
# The long trials, a function each. Sourced by ./dev, whose `bin`, `build` and `configure` they use.

trial_kills() {
    build kinescribe-tests
    KINESCRIBE_ROUNDS=${KINESCRIBE_ROUNDS:-300} "$bin/kinescribe-tests" faults_test
}

trial_walk() {
    build kinescribe-widget-tests
    local seed
    for seed in 1 2 3 4 5; do
        KINESCRIBE_SEED=$seed KINESCRIBE_ROUNDS=2000 "$bin/kinescribe-widget-tests" wandering_test
    done
}

trial_limits() {
    build kinescribe-cli
    tests/trials/limits.sh "$bin"
}

trial_disk() {
    build kinescribe-cli
    tests/trials/full-disk.sh "$bin" {0..160..8} {200..3000..200}
}

trial_slurm() {
    install_debian_packages slurm
    build kinescribe-cli
    tests/trials/slurm.sh "$bin"
}

# sanitized PRESET TARGET...
sanitized() {
    install_debian_packages test
    configure "$1"
    cmake --build "build/$1" --target "${@:2}"
}

trial_address() {
    sanitized address kinescribe-tests kinescribe-ml-tests kinescribe-widget-tests
    # Qt and its plug-ins keep some memory until the program ends. The real data only adds minutes in the worker.
    ASAN_OPTIONS=detect_leaks=0 ctest --test-dir build/address --output-on-failure -j2 -E real_data
}

trial_thread() {
    sanitized thread kinescribe-tests
    # Of some of LibTorch's mutexes it sees only the unlocking.
    TSAN_OPTIONS="halt_on_error=1 report_mutex_bugs=0 suppressions=$PWD/tests/trials/thread.suppressions" \
        ctest --test-dir build/thread --output-on-failure -R 'job_queue|importer|signal_file|wearables|parallel'
}

trial_packages() {
    install_debian_packages clean-root
    ./dev package
    tests/trials/clean-root.sh deb
    tests/trials/clean-root.sh archive
}

trial_clone() {
    install_debian_packages clean-root
    tests/trials/clean-root.sh clone
}
