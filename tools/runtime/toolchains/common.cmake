
# What every target has. build-libraries appends this to the target's own file, as WORK/TARGET/toolchain.cmake.
foreach(language C CXX)
  set(CMAKE_${language}_FLAGS_INIT "${KATARI_COMPILE_FLAGS} @FLAGS@")
  set(CMAKE_${language}_FLAGS_RELEASE "${KATARI_RELEASE_FLAGS} -DNDEBUG" CACHE STRING "Flags of a release build")
endforeach()
set(CMAKE_EXE_LINKER_FLAGS_INIT "${KATARI_LINK_FLAGS}")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${KATARI_LINK_FLAGS}")

# Libraries come from the sysroot alone, never from the machine.
set(KATARI_SYSROOT "${CMAKE_CURRENT_LIST_DIR}/sysroot")
set(CMAKE_FIND_ROOT_PATH "${KATARI_SYSROOT}")
set(CMAKE_PREFIX_PATH "${KATARI_SYSROOT}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${KATARI_SYSROOT}/lib/pkgconfig")
unset(ENV{PKG_CONFIG_PATH})
set(PKG_CONFIG_ARGN --static CACHE STRING "Arguments for pkg-config")
