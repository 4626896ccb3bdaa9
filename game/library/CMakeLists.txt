# One shared library holds the whole engine, so a host needs none of its dependencies' headers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(katari_library SHARED ${sources})
set_target_properties(katari_library PROPERTIES OUTPUT_NAME katari EXPORT_NAME katari
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(katari_library PUBLIC cxx_std_20)
target_include_directories(katari_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(katari_library PRIVATE katari_packed katari_script katari_transcode katari_options PkgConfig::SDL)

# The adapter is in the same library. This target adds SDL itself.
find_package(SDL2 REQUIRED)
add_library(katari_library_sdl INTERFACE)
set_target_properties(katari_library_sdl PROPERTIES EXPORT_NAME sdl)
target_link_libraries(katari_library_sdl INTERFACE katari_library SDL2::SDL2)
add_library(katari::katari ALIAS katari_library)
add_library(katari::sdl ALIAS katari_library_sdl)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/katari)
write_basic_package_version_file(katari-config-version.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS katari_library katari_library_sdl EXPORT katari-targets)
install(EXPORT katari-targets NAMESPACE katari:: DESTINATION ${package_folder})
install(FILES katari-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/katari-config-version.cmake DESTINATION ${package_folder})
install(DIRECTORY include/katari TYPE INCLUDE)
