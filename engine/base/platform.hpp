#pragma once

namespace katari {

/// A page in a browser has one thread, must never wait, and has a story's files only once they are fetched.
#ifdef __EMSCRIPTEN__
inline constexpr bool is_web = true;
#else
inline constexpr bool is_web = false;
#endif

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

}  // namespace katari
