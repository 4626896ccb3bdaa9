#include "saves/storage.hpp"

#include <cstdlib>

#include "base/files.hpp"

namespace katari {

namespace fs = std::filesystem;

std::future<Storage::Failure> Storage::commit() {
    std::promise<Failure> done;
    done.set_value(Failure::none);
    return done.get_future();
}

std::string Storage::export_file(const std::string& name, std::string_view bytes) {
    const fs::path file = exchange_folder().value() / name;
    write_file(file, bytes);
    return file.string();
}

std::optional<fs::path> Storage::exchange_folder() const {
#ifdef _WIN32
    const char* const home = std::getenv("USERPROFILE");
#else
    const char* const home = std::getenv("HOME");
#endif
    std::error_code ignored;
    const fs::path folder = home != nullptr ? fs::path(home) : fs::current_path(ignored);
    return fs::is_directory(folder / "Downloads", ignored) ? folder / "Downloads" : folder;
}

}  // namespace katari
