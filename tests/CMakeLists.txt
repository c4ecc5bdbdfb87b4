ks_library(samples USES ks_formats)
ks_library(support AS test_support USES ks_samples ks_diary ks_simulation Qt6::Network Qt6::Test)
target_compile_definitions(ks_test_support PRIVATE KINESCRIBE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# ks_tests(TARGET FOLDER ...): one program, and a test for each NAME_test.cpp below FOLDER.
function(ks_tests target folder)
    ks_program(${target} ${folder} MOC ${ARGN})
    add_dependencies(${target} kinescribe-cli)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        # Tests run two at a time, and OpenMP threads that spin would then starve each other.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QTEST_FUNCTION_TIMEOUT=1200000;OMP_WAIT_POLICY=passive"
            SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z:]+initTestCase")
    endforeach()
endfunction()

ks_tests(kinescribe-tests core USES HDF5::HDF5 ks_annotation ks_report ks_test_support)
ks_tests(kinescribe-ml-tests ml HEADER_SET torch USES ks_models ks_test_support)
ks_tests(kinescribe-widget-tests widgets HEADER_SET widgets USES ks_test_support ks_window)

# Only `./dev test --full` runs the tests with the label "full". These train for about a minute or more.
set_tests_properties(captioner_test real_data_training_test training_test PROPERTIES LABELS full)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_sources(kinescribe-worker PRIVATE core/thread_handovers.cpp)
endif()

ks_program(kinescribe-bench bench HEADER_SET widgets USES ks_window Qt6::Test QCustomPlotQt6::QCustomPlotQt6)
ks_program(kinescribe-bench-models bench_models HEADER_SET torch USES ks_models)
set_target_properties(kinescribe-bench kinescribe-bench-models PROPERTIES EXCLUDE_FROM_ALL ON)

# It links only with the preset "fuzz".
ks_program(kinescribe-fuzz fuzz USES ks_samples)
target_link_options(kinescribe-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(kinescribe-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)

option(KINESCRIBE_TRIAL_SAMPLES "Run a quick sample of each long trial among the tests" ON)
if(KINESCRIBE_TRIAL_SAMPLES)
    include(trials/samples.cmake)
endif()
