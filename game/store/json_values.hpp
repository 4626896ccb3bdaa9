#pragma once

#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"
#include "expr/value.hpp"

/// What this module's readers and writers of JSON share.
namespace katari {

using StoredJson = nlohmann::json;

StoredJson store_value(const Value& value);
/// Throws `Error` unless it is a number, a text or a truth value within the limits.
Value restore_value(const StoredJson& stored);

/// These throw `Error` too.
double restore_number(const StoredJson& stored, double least, double most);
void refuse_unknown_keys(const StoredJson& object, std::initializer_list<std::string_view> known);

/// Parses `body` and calls `read`. Whatever is malformed, missing or of the wrong type becomes an `Error`.
void read_json(std::string_view body, std::string_view what, const std::function<void(const StoredJson&)>& read);

}  // namespace katari
