#include "lsp/transport.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "expr/value.hpp"

namespace katari {

std::optional<std::string> read_frame(std::istream& input) {
    constexpr std::string_view length_field = "content-length:";
    std::optional<double> length;
    for (std::array<char, 1024> row{};;) {
        if (!input.getline(row.data(), row.size())) {
            if (input.eof()) return std::nullopt;
            throw Error("the editor sent a header that is too long");
        }
        const std::string header = fold(trim(row.data()));
        if (header.empty()) break;
        if (header.starts_with(length_field))
            length = parse_number(trim(std::string_view(header).substr(length_field.size())));
    }
    if (!length || *length < 0 || *length > limits::file_bytes)
        throw Error(fmt::format("the editor sent a message with no Content-Length within the limit of {} MiB",
                                limits::file_bytes >> 20));
    // It grows as the bytes come, so that a false length costs nothing.
    std::string text;
    for (const auto wanted = static_cast<std::size_t>(*length); text.size() < wanted;) {
        const std::size_t had = text.size();
        text.resize(std::min(wanted, 2 * had + 4096));
        if (!input.read(&text[had], static_cast<std::streamsize>(text.size() - had))) return std::nullopt;
    }
    return text;
}

Message parse_message(std::string_view text) {
    try {
        return Message::parse(
            text,
            [](int depth, Message::parse_event_t, Message&) {
                if (std::cmp_greater_equal(depth, limits::nesting)) throw Error("too deep");
                return true;
            },
            false);
    } catch (const Error&) {
        return Message::value_t::discarded;
    }
}

std::string to_frame(const Message& message) {
    const std::string text = message.dump(-1, ' ', false, Message::error_handler_t::replace);
    return fmt::format("Content-Length: {}\r\n\r\n{}", text.size(), text);
}

}  // namespace katari
