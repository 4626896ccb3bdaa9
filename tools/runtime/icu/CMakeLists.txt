# ICU's libraries. Its own build system can cross-compile only after a whole native build.
cmake_minimum_required(VERSION 3.22)
project(icu LANGUAGES C CXX)

set(ICU_SOURCE "" CACHE PATH "ICU's source folder")
set(ICU_DATA "" CACHE FILEPATH "The data, as a C file made by genccode")
set(ICU_FLAGS "" CACHE STRING "Definitions that ICU and its users must agree on")

set(CMAKE_CXX_STANDARD 17)
add_definitions(${ICU_FLAGS} -DU_ENABLE_DYLOAD=0 -DU_ATTRIBUTE_DEPRECATED=)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
include_directories(${ICU_SOURCE}/common)

function(add_icu_library name folder definition)
  file(GLOB sources ${ICU_SOURCE}/${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_compile_definitions(${name} PRIVATE ${definition})
  target_include_directories(${name} PRIVATE ${ICU_SOURCE}/${folder})
  install(DIRECTORY ${ICU_SOURCE}/${folder}/unicode TYPE INCLUDE)
endfunction()

add_icu_library(icuuc common U_COMMON_IMPLEMENTATION)
add_icu_library(icui18n i18n U_I18N_IMPLEMENTATION)
add_library(icudata STATIC ${ICU_DATA})
install(TARGETS icuuc icui18n icudata)
