#include "pack/metadata.hpp"

#include <algorithm>

#include "sdl/image_header.hpp"

namespace katari {
namespace {

using sdl::ByteOrder;
using sdl::end_of_jpeg_segment;
using sdl::number_at;

constexpr std::size_t not_found = std::string_view::npos;

/// A PNG is a signature and then chunks, each framed by its length, type and checksum.
std::string stripped_png(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;
    std::string stripped(bytes.substr(0, signature));
    for (std::size_t at = signature; at + framing <= bytes.size();) {
        const std::string_view chunk = bytes.substr(at, framing + number_at(bytes, at, 4, ByteOrder::big));
        const std::string_view type = chunk.substr(4, 4);
        // A capital first letter marks a chunk that the picture needs. `tRNS` holds its transparency.
        if (type[0] <= 'Z' || type == "tRNS") stripped += chunk;
        if (type == "IEND") break;
        at += chunk.size();
    }
    return stripped;
}

/// Drops a JPEG's application segments and comments, whose markers follow JFIF's, and anything after its end.
std::string stripped_jpeg(std::string_view bytes) {
    constexpr int end_of_image = 0xD9;
    constexpr int jfif = 0xE0;
    constexpr int adobe = 0xEE;  // This segment and JFIF's say how colours are coded, so they are kept.
    std::string stripped;
    std::size_t copied = 0;
    for (std::size_t at = bytes.find('\xFF'); at != not_found;) {
        const int marker = number_at(bytes, at + 1, 1, ByteOrder::big);
        if (marker == end_of_image) return stripped.append(bytes.substr(copied, at + 2 - copied));
        const std::size_t end = std::min(bytes.size(), end_of_jpeg_segment(bytes, at));
        if (marker > jfif && marker != adobe && marker != 0xFF) {
            stripped += bytes.substr(copied, at - copied);
            copied = end;
        }
        at = bytes.find('\xFF', end);
    }
    return stripped.append(bytes.substr(copied));
}

/// Keeps a WebP's picture, alpha and animation chunks, and clears the flags that announce the others.
std::string stripped_webp(std::string_view bytes) {
    constexpr std::size_t header = 12;
    constexpr std::size_t framing = 8;
    constexpr char has_profile_exif_and_xmp = 0x2C;
    std::string stripped(bytes.substr(0, header));
    for (std::size_t at = header; at + framing < bytes.size();) {
        const std::size_t size = number_at(bytes, at + 4, 4, ByteOrder::little);
        std::string chunk(bytes.substr(at, framing + size + size % 2));
        if (chunk.starts_with("VP8X") && size > 0) chunk[framing] &= ~has_profile_exif_and_xmp;
        if (chunk.starts_with("VP8") || chunk.starts_with("ALPH") || chunk.starts_with("AN")) stripped += chunk;
        at += chunk.size();
    }
    // The header holds the size of the file, low byte first.
    for (std::size_t nth = 0; nth < 4; ++nth)
        stripped[4 + nth] = static_cast<char>((stripped.size() - framing) >> (8 * nth));
    return stripped;
}

/// Drops the attributes in which Inkscape notes paths, and each `<metadata>` element.
std::string stripped_svg(std::string text) {
    for (const std::string_view name :
         {"sodipodi:docname=", "sodipodi:docbase=", "sodipodi:absref=", "inkscape:export-filename="}) {
        for (std::size_t at = text.find(name); at != not_found; at = text.find(name, at)) {
            const std::size_t quote = at + name.size();
            const std::size_t end =
                text[quote] == '"' || text[quote] == '\'' ? text.find(text[quote], quote + 1) : not_found;
            if (end == not_found) break;
            text.erase(at, end + 1 - at);
        }
    }
    constexpr std::string_view closer = "</metadata>";
    for (std::size_t at = text.find("<metadata"); at != not_found; at = text.find("<metadata", at)) {
        const std::size_t end = text.find(closer, at);
        if (end == not_found) break;
        const std::size_t tag_end = text.find('>', at);
        text.erase(at, (text[tag_end - 1] == '/' ? tag_end + 1 : end + closer.size()) - at);
    }
    return text;
}

}  // namespace

std::string without_metadata(std::string_view image) {
    if (image.starts_with("\x89PNG")) return stripped_png(image);
    if (image.starts_with("\xFF\xD8")) return stripped_jpeg(image);
    if (image.starts_with("RIFF") && image.size() > 16) return stripped_webp(image);
    return stripped_svg(std::string(image));
}

}  // namespace katari
