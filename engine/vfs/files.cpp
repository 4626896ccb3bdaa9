#include "vfs/files.hpp"

#include "base/diagnostic.hpp"
#include "base/fetch.hpp"
#include "base/names.hpp"
#include "vfs/paths.hpp"

namespace katari {

std::filesystem::path Files::fetch(std::string_view name) const {
    std::optional<std::filesystem::path> file = real_path(name);
    if (!file) {
        throw Error(code_span(name) +
                    (status(name) == Status::outside ? " is outside the story's folder" : " is not on the disk"));
    }
    fetch_now(*file);
    return std::move(*file);
}

bool Files::prefetch(std::string_view name) const {
    return fetch_soon(folder() / portable_path(name));
}

}  // namespace katari
