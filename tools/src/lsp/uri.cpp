#include "lsp/uri.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "base/platform.hpp"
#include "base/require.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

/// A scheme or a host may be written in either case.
bool equals_ignoring_case(std::string_view text, std::string_view lower_case) {
    const auto to_lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
    return std::ranges::equal(text, lower_case, {}, to_lower);
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '%' && count_hex_digits(text.substr(at + 1, 2)) == 2) {
            std::from_chars(&text[at + 1], &text[at + 1] + 2, byte, 16);
            at += 2;
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

std::string percent_encoded(std::string_view path) {
    std::string encoded;
    for (const char byte : path) {
        const auto value = static_cast<unsigned char>(byte);
        const bool is_plain = is_ascii_letter(value) || is_ascii_digit(value) ||
                              std::string_view("/-._~").find(byte) != std::string_view::npos;
        encoded += is_plain ? std::string{byte} : fmt::format("%{:02X}", value);
    }
    return encoded;
}

}  // namespace

std::optional<std::filesystem::path> path_of_uri(std::string_view uri) {
    constexpr std::string_view scheme = "file:";
    if (!equals_ignoring_case(uri.substr(0, scheme.size()), scheme)) return std::nullopt;
    std::string_view rest = uri.substr(scheme.size());

    if (rest.starts_with("//")) {
        const std::string_view host = rest.substr(2, rest.find('/', 2) - 2);
        if (!host.empty() && !equals_ignoring_case(host, "localhost")) {
            if (is_windows) return percent_decoded(rest);
            return std::nullopt;
        }
        rest.remove_prefix(2 + host.size());
    }
    if (!rest.starts_with('/')) return std::nullopt;

    const std::string path = percent_decoded(rest);
    // On Windows, a drive follows the slash.
    if (std::filesystem::path on_drive = path.substr(1); on_drive.has_root_name()) return on_drive;
    return path;
}

std::string uri_of_path(const std::filesystem::path& path) {
    KATARI_REQUIRE(path.has_root_directory());
    std::string text = path.string();
    if (!is_windows) return "file://" + percent_encoded(text);
    // GCC's `generic_string` would drop one of the two slashes before a network share's host.
    std::ranges::replace(text, '\\', '/');
    return (text.starts_with("//") ? "file:" : "file:///") + percent_encoded(text);
}

}  // namespace katari
