#include "transcode/source_image.hpp"

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/names.hpp"
#include "image/codecs.hpp"
#include "transcode/color_profile.hpp"
#include "transcode/encoders.hpp"
#include "transcode/gif.hpp"
#include "transcode/librsvg.hpp"
#include "transcode/metadata.hpp"
#include "transcode/orientation.hpp"
#include "transcode/plain_svg.hpp"

namespace katari {
namespace {

/// A file that a player can read, or else pixels that are yet to be encoded without loss.
using Converted = std::variant<std::string, Image>;

Image at_own_size(Bitmap bitmap) {
    return {to_vec(bitmap.size()), std::move(bitmap)};
}

Converted convert_bitmap(std::string_view bytes, const std::string& name) {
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
    return Image{document.size, draw_with_librsvg(bytes, document.size, scale_for_bitmap(document.size), name)};
}

Converted convert(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    std::string bytes = read_file(file);
    if (has_size_header(bytes)) return bytes;
    if (bitmap_format(bytes) != BitmapFormat::other) return convert_bitmap(bytes, name);
    if (bytes.starts_with("GIF8")) return at_own_size(decode_gif(bytes, name));
    return convert_svg(bytes, name);
}

}  // namespace

std::string pack_image(const std::filesystem::path& file) {
    Converted converted = convert(file);
    if (const auto* image = std::get_if<Image>(&converted))
        return with_size_header(image->size, encode_lossless(std::get<Bitmap>(image->content)));
    return std::get<std::string>(std::move(converted));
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
