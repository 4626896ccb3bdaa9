#include "browser_storage.hpp"

#include <emscripten.h>

namespace katari {

// clang-format off
std::future<Storage::Failure> BrowserStorage::commit() {
    EM_ASM({ Module.storage.commit().then(() => Module._finish_commit()); });
    return commits_.emplace_back().get_future();
}

Storage::Failure BrowserStorage::failure() const {
    if (EM_ASM_INT({ return Module.storage.failure == "none"; }) != 0) return Failure::none;
    return EM_ASM_INT({ return Module.storage.failure == "full"; }) != 0 ? Failure::full : Failure::refused;
}

bool BrowserStorage::is_temporary() const {
    return EM_ASM_INT({ return Module.storage.isTemporary; }) != 0;
}

std::string BrowserStorage::export_file(const std::string& name, std::string_view bytes) {
    EM_ASM({ Module.offerDownload(UTF8ToString($0), HEAPU8.slice($1, $1 + $2)); }, name.c_str(), bytes.data(), bytes.size());
    return name;
}

void BrowserStorage::pick_file() {
    EM_ASM({ Module.pickFile(); });
}
// clang-format on

void BrowserStorage::finish_commit() {
    commits_.front().set_value(failure());
    commits_.pop_front();
}

}  // namespace katari
