find_package(benchmark REQUIRED)
pkg_check_modules(Pango REQUIRED IMPORTED_TARGET pangocairo)
file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
add_executable(katari_bench ${benchmarks})
target_link_libraries(katari_bench PRIVATE
  katari_support_game katari_support_commands katari_cli katari_options katari::sdl benchmark::benchmark_main PkgConfig::Pango PkgConfig::Ttf PkgConfig::SDL)
