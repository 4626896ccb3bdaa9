katari_module(support USES cli LIBRARIES PkgConfig::SDL)
target_link_libraries(katari_support PUBLIC nlohmann_json::nlohmann_json)
target_compile_definitions(katari_support PRIVATE
  KATARI_PROGRAM="$<TARGET_FILE:katari>" KATARI_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(katari_support katari player)
if(NOT BUILD_TESTING)
  return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

# katari_tests(NAME FOLDERS...) builds the folders' tests into one program. Each folder is compiled as
# one unit, since most of a test file's cost is GoogleTest's headers.
function(katari_tests name)
  add_executable(${name})
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${name} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE katari_support GTest::gmock_main katari_options)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300 ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0:exitcode=99")
endfunction()

katari_tests(engine_tests base expr markup sound text draw reveal story replay script stage store game routes)
katari_tests(command_tests cli lsp window library)
target_link_libraries(command_tests PRIVATE katari::sdl PkgConfig::SDL)
target_compile_definitions(command_tests PRIVATE KATARI_BUILD="${PROJECT_BINARY_DIR}" KATARI_SANITIZE="${KATARI_SANITIZE}")
# It replaces the allocator, so it is a program of its own.
katari_tests(allocation_tests allocation)
# These play packed games, so they need the runtimes; `tools/test --shipping` builds those.
if(KATARI_SHIPPING_TESTS)
  katari_tests(shipping_tests shipping)
endif()
