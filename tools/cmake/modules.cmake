add_library(katari_options INTERFACE)
target_compile_options(katari_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  # A switch has no default case, so that a new value must be answered for.
  -Werror=switch
  # GCC 12 reports these falsely inside std::variant and std::string.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>"
  # In a unity build, GCC takes every source for a header.
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wno-subobject-linkage>
  $<$<BOOL:${KATARI_WERROR}>:-Werror>)
if(KATARI_SANITIZE)
  target_compile_options(katari_options INTERFACE
    -fsanitize=${KATARI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  target_link_options(katari_options INTERFACE -fsanitize=${KATARI_SANITIZE})
endif()

# katari_module(NAME [USES modules...] [LIBRARIES private libraries...] [WITHOUT sources...] [SUBFOLDERS folders...])
#
# Builds the folder NAME into the target katari_NAME, whose headers are included as "NAME/file.hpp".
# Each module has an include root of its own that holds just a link to its folder, so including a
# module that is not in USES fails to build.
function(katari_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "FOLDER" "USES;LIBRARIES;WITHOUT;SUBFOLDERS")
  if(NOT module_FOLDER)
    set(module_FOLDER ${name})
  endif()
  get_filename_component(folder ${module_FOLDER} ABSOLUTE)
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${folder} ${include_root}/${name} SYMBOLIC)

  list(TRANSFORM module_SUBFOLDERS REPLACE ".+" "${folder}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${module_SUBFOLDERS})
  foreach(source main ${module_WITHOUT})
    list(REMOVE_ITEM sources ${folder}/${source}.cpp)
  endforeach()
  list(TRANSFORM module_USES PREPEND katari_)
  add_library(katari_${name} STATIC ${sources})
  target_include_directories(katari_${name} PUBLIC ${include_root})
  target_link_libraries(katari_${name} PUBLIC ${module_USES} PRIVATE ${module_LIBRARIES} katari_options)
endfunction()

# katari_embed(TARGET FILE) lets TARGET write `#include "embedded/NAME"` for FILE as a string literal.
function(katari_embed target file)
  get_filename_component(name ${file} NAME)
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name} CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# katari_program(TARGET) gives a program what it needs on Windows: UTF-8 paths, room for an icon, and a stack like Linux's.
function(katari_program target)
  if(WIN32)
    string(REPEAT KatariIcon 28000 filler)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/icon-filler CONTENT ${filler})
    set(resources ${PROJECT_SOURCE_DIR}/game/desktop/windows.rc)
    set_source_files_properties(${resources} PROPERTIES INCLUDE_DIRECTORIES "${PROJECT_BINARY_DIR}/generated;${PROJECT_SOURCE_DIR}/game/desktop")
    target_sources(${target} PRIVATE ${resources})
    target_link_options(${target} PRIVATE -Wl,--stack,8388608)
  endif()
endfunction()
