# The settings that every target of ours shares, and the functions that declare those targets.
include(CheckLinkerFlag)

option(KINESCRIBE_WERROR "Treat compiler warnings as errors" ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

add_library(ks_settings INTERFACE)
target_include_directories(ks_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(ks_settings INTERFACE Qt6::Core nlohmann_json::nlohmann_json Boost::headers)
target_compile_definitions(ks_settings INTERFACE
    KINESCRIBE_VERSION="${PROJECT_VERSION}" QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII
    JSON_USE_IMPLICIT_CONVERSIONS=0)
if(NOT MSVC)
    target_compile_options(ks_settings INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
        -fno-math-errno $<$<BOOL:${KINESCRIBE_WERROR}>:-Werror>)
    # GCC 12 reports faults in the standard library's own inlined code at -O3.
    string(REPLACE "-O3" "-O2 -ftree-vectorize" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
    target_link_options(ks_settings INTERFACE $<$<BOOL:${HAVE_MOLD}>:-fuse-ld=mold>)
endif()

# ks_header_set(NAME HEADERS ... USES ... DEFINES ...): precompiled headers that several targets share.
function(ks_header_set name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES;DEFINES")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(ks_headers_${name} STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(ks_headers_${name} PUBLIC ks_settings ${arg_USES})
    target_compile_definitions(ks_headers_${name} PUBLIC ${arg_DEFINES})
    target_precompile_headers(ks_headers_${name} PRIVATE ${arg_HEADERS})
endfunction()

set(common_headers <QCoreApplication> <QDateTime> <QDir> <QHash> <QStringList> <QTimeZone> <algorithm> <map>
    <nlohmann/json.hpp> <optional> <ranges> <set> <span> <stop_token>)
ks_header_set(core HEADERS ${common_headers} DEFINES QT_NO_KEYWORDS)
ks_header_set(torch HEADERS ${common_headers} <torch/torch.h> USES LibTorch::cpu DEFINES QT_NO_KEYWORDS)
ks_header_set(widgets HEADERS ${common_headers} <QtWidgets> USES Qt6::Widgets)

function(ks_configure_target target header_set)
    if(NOT header_set)
        set(header_set core)
    endif()
    target_link_libraries(${target} PRIVATE ks_headers_${header_set})
    target_precompile_headers(${target} REUSE_FROM ks_headers_${header_set})
endfunction()

# ks_library(FOLDER [AS NAME] [MOC] [HEADER_SET core|torch|widgets] USES ... PRIVATE ...): a folder as the library
# ks_FOLDER or ks_NAME.
function(ks_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "AS;HEADER_SET" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    if(arg_AS)
        set(name ${arg_AS})
    endif()
    add_library(ks_${name} STATIC ${sources})
    set_target_properties(ks_${name} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(ks_${name} PUBLIC ks_settings ${arg_USES} PRIVATE ${arg_PRIVATE})
    ks_configure_target(ks_${name} "${arg_HEADER_SET}")
endfunction()

# ks_program(TARGET FOLDER [MOC] [HEADER_SET ...] USES ...): the sources in FOLDER as a program.
function(ks_program target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "MOC" "HEADER_SET" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(${target} PRIVATE ${arg_USES})
    ks_configure_target(${target} "${arg_HEADER_SET}")
endfunction()

# ks_resources(TARGET PATTERN...): compiles the matching files under resources/ into the target.
function(ks_resources target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
