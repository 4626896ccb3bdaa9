# The machine's own compiler. Programs need only glibc and the shared libraries that lie beside them.
set(KATARI_COMPILE_FLAGS "")
set(KATARI_RELEASE_FLAGS "-O2")
set(KATARI_LINK_FLAGS "-static-libstdc++ -static-libgcc -Wl,--gc-sections")
set(CMAKE_INSTALL_RPATH "$ORIGIN")
set(CMAKE_BUILD_RPATH "$ORIGIN")
