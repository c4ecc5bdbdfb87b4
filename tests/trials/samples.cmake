# A quick sample of the long trials, among the tests.

# Only `./dev test --full` builds this target.
add_custom_target(kinescribe-sanitizer-samples)

# ks_sanitized_tests(NAME SANITIZERS FOLDERS ... TESTS ...): some tests with those folders of core/ compiled anew under
# the sanitizers. They take the rest from the ordinary libraries.
function(ks_sanitized_tests name sanitizers)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;TESTS")
    set(target kinescribe-${name}-tests)
    add_executable(${target} EXCLUDE_FROM_ALL core/main.cpp core/thread_handovers.cpp)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/${folder}/*)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    list(TRANSFORM arg_TESTS REPLACE "(.+)" "core/\\1_test.cpp")
    target_sources(${target} PRIVATE ${arg_TESTS})
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_compile_options(${target} PRIVATE -O0 -g1 -fsanitize=${sanitizers} -fno-sanitize=vptr -fno-sanitize-recover=all)
    target_link_options(${target} PRIVATE -fsanitize=${sanitizers})
    target_link_libraries(${target} PRIVATE ks_headers_core ks_test_support Eigen3::Eigen)
    add_dependencies(${target} kinescribe-cli)
    add_dependencies(kinescribe-sanitizer-samples ${target})
    add_test(NAME ${name}_sample COMMAND ${target})
    set_tests_properties(${name}_sample PROPERTIES LABELS full ENVIRONMENT
        "ASAN_OPTIONS=detect_leaks=0;TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/thread.suppressions")
endfunction()

ks_sanitized_tests(address address,undefined FOLDERS signal TESTS signal/filters signal/processing)
ks_sanitized_tests(thread thread FOLDERS jobs TESTS jobs/job_queue)

add_test(NAME limits_sample COMMAND ${CMAKE_CURRENT_LIST_DIR}/limits.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_test(NAME disk_sample COMMAND ${CMAKE_CURRENT_LIST_DIR}/full-disk.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} 0 64)
set_tests_properties(disk_sample PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME package_sample COMMAND ${CMAKE_CURRENT_LIST_DIR}/unpacked-deb.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(package_sample PROPERTIES LABELS full)
