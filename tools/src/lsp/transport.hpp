#pragma once

#include <istream>
#include <optional>

#include <nlohmann/json.hpp>

/// The Language Server Protocol's framing: headers, a blank line, and then JSON.
namespace katari {

using Message = nlohmann::json;

/// The next message's text; nothing at the end of the input. Throws `Error` if the frames can no longer be told apart.
std::optional<std::string> read_frame(std::istream& input);
/// A discarded value if `text` is not JSON, or nests past the limit.
Message parse_message(std::string_view text);
std::string to_frame(const Message& message);

}  // namespace katari
