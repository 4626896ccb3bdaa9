#include "sdl/image_header.hpp"

#include <array>
#include <cstdint>
#include <limits>

#include "base/unicode.hpp"

namespace katari::sdl {
namespace {

std::optional<PixelSize> jpeg_size(std::string_view bytes) {
    const auto big = [bytes](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, ByteOrder::big);
    };
    for (std::size_t at = bytes.find('\xFF', 2); at < bytes.size(); at = bytes.find('\xFF', at)) {
        const int marker = big(at + 1, 1);
        // 0xC0 to 0xCF start a frame, but for three that mark Huffman tables, an extension and arithmetic coding.
        const bool starts_frame = (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) return PixelSize{big(at + 7, 2), big(at + 5, 2)};
        at = end_of_jpeg_segment(bytes, at);
    }
    return std::nullopt;
}

/// The last letter of the first chunk's name tells the extended (X), lossless (L) and lossy formats apart.
PixelSize webp_size(std::string_view bytes) {
    constexpr int fourteen_bits = 0x3FFF;
    const auto little = [bytes](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, ByteOrder::little);
    };
    if (bytes[15] == 'X') return {little(24, 3) + 1, little(27, 3) + 1};
    if (bytes[15] == 'L') return {(little(21, 2) & fourteen_bits) + 1, (little(22, 3) >> 6 & fourteen_bits) + 1};
    return {little(26, 2) & fourteen_bits, little(28, 2) & fourteen_bits};
}

/// The numbers in the attribute `name` of `element`. They are zero if it is missing, or has a unit that is
/// not pixels: %, mm, cm, in or em.
std::array<float, 4> attribute_numbers(std::string_view element, std::string_view name) {
    std::array<float, 4> numbers{};
    std::size_t at = element.find(name);
    // The name must follow white space, or `stroke-width` would pass for `width`.
    while (at != std::string_view::npos && element[at - 1] > ' ') at = element.find(name, at + 1);
    if (at == std::string_view::npos) return numbers;
    std::string_view value = element.substr(std::min(element.size(), at + name.size() + 1));
    value = value.substr(0, value.find_first_of("\"'"));
    if (value.find_first_of("%mic") != std::string_view::npos) return numbers;
    for (float& number : numbers) {
        value.remove_prefix(std::min(value.find_first_not_of(" ,-"), value.size()));
        const auto [read, length] = read_decimal(value);
        number = static_cast<float>(std::min(read, 1e30));
        value.remove_prefix(length);
    }
    return numbers;
}

}  // namespace

int number_at(std::string_view bytes, std::size_t at, std::size_t length, ByteOrder order) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const std::size_t place = at + (order == ByteOrder::big ? i : length - 1 - i);
        number = number << 8 | (place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0U);
    }
    return static_cast<int>(std::min<std::uint32_t>(number, std::numeric_limits<int>::max()));
}

std::size_t end_of_jpeg_segment(std::string_view bytes, std::size_t at) {
    const int marker = number_at(bytes, at + 1, 1, ByteOrder::big);
    const bool has_length = marker > 0x01 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
    return at + (has_length ? 2 + number_at(bytes, at + 2, 2, ByteOrder::big) : 1);
}

std::optional<Vec2> svg_size(std::string_view text) {
    const std::string_view from_root = text.substr(std::min(text.find("<svg"), text.size()));
    const std::string_view root = from_root.substr(0, from_root.find('>'));
    const std::array<float, 4> view = attribute_numbers(root, "viewBox=");
    for (const Vec2 size :
         {Vec2{attribute_numbers(root, "width=")[0], attribute_numbers(root, "height=")[0]}, Vec2{view[2], view[3]}}) {
        if (size.x >= 1 && size.y >= 1 && size.x + size.y < 1e9F) return size;
    }
    return std::nullopt;
}

std::optional<PixelSize> claimed_size(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG"))
        return PixelSize{number_at(bytes, 16, 4, ByteOrder::big), number_at(bytes, 20, 4, ByteOrder::big)};
    if (bytes.starts_with("\xFF\xD8")) return jpeg_size(bytes);
    if (bytes.size() > 16 && bytes.starts_with("RIFF") && bytes.substr(8, 7) == "WEBPVP8") return webp_size(bytes);
    return std::nullopt;
}

}  // namespace katari::sdl
