#include "transcode/source_image.hpp"

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/names.hpp"
#include "image/codecs.hpp"
#include "transcode/color_profile.hpp"
#include "transcode/encoders.hpp"
#include "transcode/gif.hpp"
#include "transcode/hidden_pixels.hpp"
#include "transcode/librsvg.hpp"
#include "transcode/metadata.hpp"
#include "transcode/orientation.hpp"
#include "transcode/plain_svg.hpp"
#include "transcode/svg_limits.hpp"

namespace katari {
namespace {

/// A file that a player can read, or else pixels that are yet to be encoded without loss.
using Converted = std::variant<std::string, Image>;

Image at_own_size(Bitmap bitmap) {
    return {to_vec(bitmap.size()), std::move(bitmap)};
}

bool is_bitmap_file(std::string_view bytes) {
    return bitmap_format(bytes) != BitmapFormat::other || bytes.starts_with("GIF8");
}

Converted convert_bitmap(std::string_view bytes, const std::string& name) {
    if (bitmap_format(bytes) == BitmapFormat::other) return at_own_size(decode_gif(bytes, name));
    SplitImage split = split_metadata(bytes);
    if (split.is_animated) refuse_animation(name);
    const Orientation orientation = read_orientation(split.exif);
    const ColorConversion colors(split.color_profile, is_cmyk_jpeg(split.bare));
    if (orientation == Orientation{} && !colors.changes_colors()) return std::move(split.bare);

    Bitmap bitmap = decode_bitmap(split.bare, name);
    colors.apply(bitmap);
    bitmap = turned_upright(std::move(bitmap), orientation);
    // A photograph would be many times larger without loss.
    if (bitmap_format(bytes) == BitmapFormat::jpeg) return encode_jpeg(bitmap);
    return at_own_size(std::move(bitmap));
}

/// A `data:` address for an embedded picture, as librsvg needs it: whole, upright, in sRGB, and PNG or JPEG.
std::string convert_embedded(std::string_view bytes, const std::string& name) {
    if (!is_bitmap_file(bytes)) throw Error(name + " is not a PNG, JPEG, WebP or GIF image");
    const Converted converted = convert_bitmap(bytes, name);
    const auto* file = std::get_if<std::string>(&converted);
    // librsvg would draw nothing for a damaged one, so each is decoded here.
    const Bitmap pixels =
        file != nullptr ? decode_bitmap(*file, name) : std::get<Bitmap>(std::get<Image>(converted).content);
    const BitmapFormat format = file != nullptr ? bitmap_format(*file) : BitmapFormat::other;
    if (format == BitmapFormat::jpeg) return "data:image/jpeg;base64," + encode_base64(*file);
    return "data:image/png;base64," + encode_base64(format == BitmapFormat::png ? *file : encode_png(pixels));
}

std::string with_embedded_converted(std::string_view svg, const std::string& name) {
    constexpr std::string_view label = ";base64,";
    std::string converted;
    // Photoshop writes `data:img/png`.
    for (std::size_t at = svg.find("data:im"); at != std::string_view::npos; at = svg.find("data:im")) {
        const std::string_view address = svg.substr(at, svg.find_first_of("\"')<", at) - at);
        const std::size_t start = address.find(label);
        converted += svg.substr(0, at);
        svg.remove_prefix(at + address.size());
        if (start == std::string_view::npos || address.starts_with("data:image/svg")) {
            converted += address;
            continue;
        }
        // Inkscape writes its line breaks as `&#10;`.
        std::string digits;
        bool is_in_entity = false;
        for (const char each : address.substr(start + label.size())) {
            is_in_entity = each == '&' || (is_in_entity && each != ';');
            if (!is_in_entity) digits += each;
        }
        converted += convert_embedded(decode_base64(digits), "a picture in " + name);
    }
    return converted.append(svg);
}

/// Twice the SVG's own size, but with no fewer pixels than a 1440p screen and no more than a 4K one. It does not depend
/// on the window, so that one bitmap serves every player.
float scale_for_bitmap(Vec2 size) {
    constexpr float longest_side = 16'000;
    const auto scale_for = [size](float pixels) { return std::sqrt(pixels / size.x / size.y); };
    return std::min(std::clamp(2.F, scale_for(2560 * 1440), scale_for(3840 * 2160)),
                    longest_side / std::max(size.x, size.y));
}

Converted convert_svg(std::string_view bytes, const std::string& name) {
    const SvgDocument document = read_svg(bytes, name);
    const PlainSvgResult plain = write_plain_svg(document);
    if (plain.obstacle.empty()) return with_size_header(document.size, plain.text);
    refuse_what_librsvg_omits(document, name);
    if (!has_librsvg()) {
        throw Error(name + " uses " + code_span(plain.obstacle) +
                    ", which needs librsvg 2.46 or newer, and that is not installed");
    }
    return Image{document.size, draw_with_librsvg(with_embedded_converted(bytes, name), document.size,
                                                  scale_for_bitmap(document.size), name)};
}

Converted convert(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    std::string bytes = read_file(file);
    if (has_size_header(bytes)) return bytes;
    return is_bitmap_file(bytes) ? convert_bitmap(bytes, name) : convert_svg(bytes, name);
}

}  // namespace

std::string pack_image(const std::filesystem::path& file) {
    Converted converted = convert(file);
    if (auto* bytes = std::get_if<std::string>(&converted)) {
        if (bitmap_format(*bytes) == BitmapFormat::jpeg || has_size_header(*bytes)) return std::move(*bytes);
        Bitmap bitmap = decode_bitmap(*bytes, file.filename().string());
        // Encoded without loss, a lossy WebP would be many times larger.
        const bool is_lossy = bitmap_format(*bytes) == BitmapFormat::webp && bytes->find("VP8L") == std::string::npos;
        return !is_lossy && clear_hidden_pixels(bitmap) ? encode_lossless(bitmap) : std::move(*bytes);
    }
    auto& [size, content] = std::get<Image>(converted);
    clear_hidden_pixels(std::get<Bitmap>(content));
    return with_size_header(size, encode_lossless(std::get<Bitmap>(content)));
}

Image read_source_image(const std::filesystem::path& file) {
    Converted converted = convert(file);
    if (const auto* bytes = std::get_if<std::string>(&converted))
        return decode_packed_image(*bytes, file.filename().string());
    return std::get<Image>(std::move(converted));
}

Bitmap load_source_image(std::span<const std::filesystem::path> layers, const ImageRequest& request) {
    return load_layers(layers, request, read_source_image);
}

}  // namespace katari
