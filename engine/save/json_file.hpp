#pragma once

#include "save/json_values.hpp"
#include "save/stored_file.hpp"

/// A stored file of JSON that the game can go on without. Each gives what went wrong, for the player.
namespace katari {

/// Calls `use` as `StoredFile::read` does, unless there is no such file yet. `what` names it in a message.
std::optional<std::string> read_json_file(const StoredFile& file, std::string_view what,
                                          const std::function<void(const StoredJson&)>& use);
std::optional<std::string> write_json_file(const StoredFile& file, const StoredJson& body);

}  // namespace katari
