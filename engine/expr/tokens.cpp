#include "expr/tokens.hpp"

#include <array>

#include "base/require.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr std::array<std::string_view, 10> long_symbols{"==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "&&", "||"};

bool is_escape(std::string_view text, std::size_t at) {
    return text[at] == '\\' && at + 1 < text.size() && std::string_view("\"'\\").find(text[at + 1]) != text.npos;
}

std::size_t skip_while(std::string_view source, std::size_t offset, bool (*wanted)(char32_t)) {
    while (offset < source.size()) {
        std::size_t next = offset;
        if (!wanted(next_character(source, next))) break;
        offset = next;
    }
    return offset;
}

}  // namespace

Token next_token(std::string_view source, std::size_t offset) {
    offset = skip_while(source, offset, is_space);
    const auto token = [&](Token::Kind kind, std::size_t end) {
        return Token{kind, offset, source.substr(offset, end - offset)};
    };
    if (offset == source.size()) return token(Token::Kind::end, offset);

    std::size_t end = offset;
    const char32_t first = next_character(source, end);
    if (is_ascii_digit(first) || (first == '.' && is_ascii_digit(character_at(source, end)))) {
        const auto in_number = [](char32_t each) { return each == '.' || is_name_character(each); };
        return token(Token::Kind::number, skip_while(source, offset, in_number));
    }
    if (first == '#') return token(Token::Kind::color, skip_while(source, end, is_name_character));
    if (is_name_character(first)) return token(Token::Kind::word, skip_while(source, offset, is_name_character));
    if (first == '"' || first == '\'') {
        while (end < source.size() && source[end] != source[offset]) end += is_escape(source, end) ? 2 : 1;
        return end < source.size() ? token(Token::Kind::text, end + 1) : token(Token::Kind::unclosed_text, end);
    }
    for (const std::string_view symbol : long_symbols) {
        if (source.substr(offset).starts_with(symbol)) end = offset + symbol.size();
    }
    return token(Token::Kind::symbol, end);
}

std::string unquote(const Token& token) {
    KATARI_REQUIRE(token.kind == Token::Kind::text);
    const std::string_view quoted = token.spelling.substr(1, token.spelling.size() - 2);
    std::string text;
    for (std::size_t at = 0; at < quoted.size(); ++at) {
        if (is_escape(quoted, at)) ++at;
        text += quoted[at];
    }
    return text;
}

}  // namespace katari
