#include "base/fetch.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace katari {

#ifdef __EMSCRIPTEN__

// The page does the fetching; see game/web/page.js.
// clang-format off
bool fetch_soon(const std::filesystem::path& file) {
    return EM_ASM_INT({ return Module.fetchSoon(UTF8ToString($0)); }, file.c_str()) != 0;
}

void fetch_now(const std::filesystem::path& file) {
    EM_ASM({ Module.fetchNow(UTF8ToString($0)); }, file.c_str());
}
// clang-format on

#else

bool fetch_soon(const std::filesystem::path& /*file*/) {
    return true;
}
void fetch_now(const std::filesystem::path& /*file*/) {}

#endif

}  // namespace katari
