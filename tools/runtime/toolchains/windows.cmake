# mingw-w64 with the posix thread model, the only one in which GCC 12 has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# With a section for each function, a large source file overflows the ordinary object format.
set(KATARI_COMPILE_FLAGS "-Wa,-mbig-obj")
set(KATARI_RELEASE_FLAGS "-O2")
set(KATARI_LINK_FLAGS "-static -Wl,--gc-sections")
