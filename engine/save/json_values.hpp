#pragma once

#include <utility>

#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"
#include "expr/value.hpp"

/// What this module's readers and writers of JSON share.
namespace katari {

template <class Type, class = void>
struct CheckedConversion : nlohmann::adl_serializer<Type> {};

/// The library's own would cast any number to any integer, whether it fits or not.
template <class Whole>
requires(std::is_integral_v<Whole> && !std::is_same_v<Whole, bool>) struct CheckedConversion<Whole>
    : nlohmann::adl_serializer<Whole> {
    template <class Json>
    static void from_json(const Json& stored, Whole& whole) {
        const auto* natural = stored.template get_ptr<const std::uint64_t*>();
        if (natural == nullptr || !std::in_range<Whole>(*natural)) throw Error("a stored number is out of range");
        whole = static_cast<Whole>(*natural);
    }
};

using StoredJson = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t, std::uint64_t, double,
                                        std::allocator, CheckedConversion>;

/// Throws `Error` for a value that `restore_value` would refuse.
StoredJson store_value(const Value& value);
/// Throws `Error` unless it is a number, a text or a truth value within the limits.
Value restore_value(const StoredJson& stored);

/// These throw `Error` too.
double restore_number(const StoredJson& stored, double least, double most);
[[noreturn]] void refuse_key(std::string_view key);
void refuse_unknown_keys(const StoredJson& object, std::initializer_list<std::string_view> known);

/// Parses `body` and calls `read`. Whatever is malformed, missing or of the wrong type becomes an `Error`.
void read_json(std::string_view body, std::string_view what, const std::function<void(const StoredJson&)>& read);

}  // namespace katari
