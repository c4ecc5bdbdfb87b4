# Imports LibTorch's CPU libraries as the target LibTorch::cpu. find_package(Torch) would ask for a CUDA toolkit;
# the worker loads the CUDA library at run time instead.
if(DEFINED ENV{KINESCRIBE_TORCH})
    set(torch_root $ENV{KINESCRIBE_TORCH})
else()
    set(torch_root ${PROJECT_SOURCE_DIR}/.deps/libtorch/torch)
endif()

find_library(torch_cpu_library torch_cpu PATHS ${torch_root}/lib NO_DEFAULT_PATH NO_CACHE)
find_library(c10_library c10 PATHS ${torch_root}/lib NO_DEFAULT_PATH NO_CACHE)
if(NOT torch_cpu_library OR NOT c10_library)
    message(FATAL_ERROR "No LibTorch in ${torch_root}. Run ./dev build, or name its folder in KINESCRIBE_TORCH.")
endif()

add_library(LibTorch::cpu INTERFACE IMPORTED)
target_link_libraries(LibTorch::cpu INTERFACE ${torch_cpu_library} ${c10_library})
target_include_directories(LibTorch::cpu INTERFACE ${torch_root}/include ${torch_root}/include/torch/csrc/api/include)
# at::parallel_for is a template, and uses threads only where its caller is compiled with OpenMP. Eigen would take that
# as leave to start its own.
target_compile_options(LibTorch::cpu INTERFACE -fopenmp)
target_link_options(LibTorch::cpu INTERFACE -fopenmp)
target_compile_definitions(LibTorch::cpu INTERFACE EIGEN_DONT_PARALLELIZE)
