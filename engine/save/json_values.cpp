#include "save/json_values.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/match.hpp"
#include "base/names.hpp"

namespace katari {

StoredJson store_value(const Value& value) {
    if (!is_within_limits(value)) throw Error("a variable has a value that is past its limit");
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

double restore_number(const StoredJson& stored, double least, double most) {
    if (const double number = stored; number >= least && number <= most) return number;
    throw Error("a stored number is out of range");
}

void refuse_key(std::string_view key) {
    throw Error("the file holds data that this version does not know: " + code_span(key));
}

void refuse_unknown_keys(const StoredJson& object, std::initializer_list<std::string_view> known) {
    for (const auto& [key, value] : object.get_ref<const StoredJson::object_t&>()) {
        if (std::ranges::find(known, key) == known.end()) refuse_key(key);
    }
}

void read_json(std::string_view body, std::string_view what, const std::function<void(const StoredJson&)>& read) {
    try {
        read(StoredJson::parse(body));
    } catch (const StoredJson::exception& error) {
        throw Error(fmt::format("{} holds data that makes no sense: {}", what, error.what()));
    }
}

}  // namespace katari
