#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace katari {

struct Token {
    enum class Kind : std::uint8_t { number, color, text, unclosed_text, word, symbol, end };
    Kind kind = Kind::end;
    std::size_t offset = 0;
    std::string_view spelling;

    std::size_t end() const { return offset + spelling.size(); }
};

/// The first token of an expression at or after `offset`. Any character that starts no other token is a symbol.
Token next_token(std::string_view source, std::size_t offset);

/// What a text token says: without its quotes, and with `\"`, `\'` and `\\` undone.
std::string unquote(const Token& token);

}  // namespace katari
