#include "save/json_file.hpp"

namespace katari {

std::optional<std::string> read_json_file(const StoredFile& file, std::string_view what,
                                          const std::function<void(const StoredJson&)>& use) {
    if (!file.exists()) return std::nullopt;
    try {
        return file.read([&](const Unsealed& stored) { read_json(stored.body, what, use); });
    } catch (const Error& error) {
        return error.what();
    }
}

std::optional<std::string> write_json_file(const StoredFile& file, const StoredJson& body) {
    try {
        file.write(body.dump(1) + '\n');
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    }
}

}  // namespace katari
