#include "game/json_values.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/match.hpp"

namespace katari {

StoredJson store_value(const Value& value) {
    return match(
        value, [](Color color) { return StoredJson(to_string(color)); },
        [](const auto& plain) { return StoredJson(plain); });
}

Value restore_value(const StoredJson& stored) {
    if (stored.is_boolean()) return stored.get<bool>();
    if (stored.is_number() && std::abs(stored.get<double>()) <= limits::number) return stored.get<double>();
    if (stored.is_string() && stored.get_ref<const std::string&>().size() <= limits::text_value_bytes)
        return stored.get<std::string>();
    throw Error("a stored variable has a value that no variable can have");
}

void read_json(std::string_view body, std::string_view what, const std::function<void(const StoredJson&)>& read) {
    try {
        read(StoredJson::parse(body));
    } catch (const StoredJson::exception& error) {
        throw Error(fmt::format("{} holds data that makes no sense: {}", what, error.what()));
    }
}

}  // namespace katari
