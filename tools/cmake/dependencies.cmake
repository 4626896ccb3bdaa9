# Homebrew keeps ICU out of its shared prefix, so pkg-config must be told where it is.
if(APPLE)
  execute_process(COMMAND brew --prefix icu4c OUTPUT_VARIABLE homebrew_icu OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  list(APPEND CMAKE_PREFIX_PATH ${homebrew_icu})
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_mixer SDL2_image>=2.6)
pkg_check_modules(Fonts REQUIRED IMPORTED_TARGET harfbuzz freetype2)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

# A packed game brings its own fonts, and a compiled story.
if(KATARI_TOOLS OR KATARI_LIBRARY)
  pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)
  pkg_check_modules(Fontconfig REQUIRED IMPORTED_TARGET fontconfig)
endif()
if(KATARI_TOOLS OR KATARI_RUNTIME)
  find_package(CLI11 REQUIRED)
endif()
if(KATARI_TOOLS)
  pkg_check_modules(Ttf REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
  pkg_check_modules(Packing REQUIRED IMPORTED_TARGET harfbuzz-subset>=3 libzip>=1.6)
  # It is under the GPL, so neither the player nor the library may link it.
  find_library(GettextPo_LIBRARY gettextpo REQUIRED)
  find_path(GettextPo_INCLUDE_DIR gettext-po.h REQUIRED)
  add_library(GettextPo::GettextPo UNKNOWN IMPORTED)
  set_target_properties(GettextPo::GettextPo PROPERTIES
    IMPORTED_LOCATION ${GettextPo_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${GettextPo_INCLUDE_DIR})
endif()

# Before 12.3, GCC for Windows makes a path from a narrow string byte by byte, though it gives one back as UTF-8.
if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  find_file(PathHeader bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(READ ${PathHeader} header)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h CONTENT "${header}")
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended)
endif()
