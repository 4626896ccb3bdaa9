katari_module(cli USES game LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
# The build tree has the same shape as an installation, so one relative path finds the content in both.
file(RELATIVE_PATH content_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/katari)
set_source_files_properties(cli/play.cpp PROPERTIES COMPILE_DEFINITIONS KATARI_CONTENT="${content_from_program}")
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS KATARI_VERSION="${PROJECT_VERSION}")

add_executable(katari cli/main.cpp)
target_link_libraries(katari PRIVATE katari_cli katari_options)
set_target_properties(katari PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
install(TARGETS katari)

if(KATARI_BENCHMARKS)
  find_package(benchmark REQUIRED)
  pkg_check_modules(Pango REQUIRED IMPORTED_TARGET pangocairo)
  file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(katari_bench ${benchmarks})
  target_compile_definitions(katari_bench PRIVATE KATARI_SOURCE="${PROJECT_SOURCE_DIR}")
  target_link_libraries(katari_bench PRIVATE
    katari_game katari_options benchmark::benchmark_main PkgConfig::Pango PkgConfig::SDL)
endif()

add_executable(katari_demo_sound EXCLUDE_FROM_ALL demo-sound/main.cpp)
target_link_libraries(katari_demo_sound PRIVATE katari_sound katari_options)
