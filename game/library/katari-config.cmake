# Only katari::sdl needs SDL's headers.
find_package(SDL2 QUIET)
include(${CMAKE_CURRENT_LIST_DIR}/katari-targets.cmake)
