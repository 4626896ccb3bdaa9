cmake_minimum_required(VERSION 3.22)
project(katari VERSION 0.1.0 DESCRIPTION "A visual-novel runtime with text that acts" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(KATARI_BENCHMARKS "Build the benchmarks" OFF)
option(KATARI_WERROR "Treat compiler warnings as errors" OFF)
set(KATARI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/modules.cmake)

add_subdirectory(engine)
add_subdirectory(game)
add_subdirectory(content)
add_subdirectory(tools)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
