# Emscripten without threads, which browsers allow only on pages served with special headers.
get_filename_component(EMSCRIPTEN_ROOT_PATH
  "${CMAKE_CURRENT_LIST_DIR}/../emscripten/lib/emscripten-@EMSCRIPTEN@" ABSOLUTE)
include("${EMSCRIPTEN_ROOT_PATH}/cmake/Modules/Platform/Emscripten.cmake")

# The setjmp of libpng and FreeType must unwind as exceptions do, even in libraries that turn exceptions off.
set(KATARI_COMPILE_FLAGS "-fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
set(KATARI_RELEASE_FLAGS "-Os")
# The default stack of 64 KB is too small for FreeType's rasteriser and the Opus decoder.
set(KATARI_LINK_FLAGS "${KATARI_COMPILE_FLAGS} -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB")
# It warns that binaryen is not the very release that it came with.
string(APPEND KATARI_LINK_FLAGS " -Wno-version-check")
