#include "image/image.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/unicode.hpp"
#include "image/codecs.hpp"
#include "sdl/sdl.hpp"

namespace katari {
namespace {

constexpr std::string_view size_header = "Katari image ";

Bitmap draw_svg(const PlainSvg& svg, PixelSize size) {
    const Handle<SDL_RWops, SDL_RWclose> stream(
        sdl::check(SDL_RWFromConstMem(svg.text.c_str(), static_cast<int>(svg.text.size() + 1)), "read an SVG"));
    const sdl::Surface surface(IMG_LoadSizedSVG_RW(stream.get(), size.width, size.height));
    Bitmap drawn = sdl::to_bitmap(sdl::check(surface.get(), "draw an SVG"));
    if (drawn.empty()) throw Error("an SVG has no pixels");
    return drawn;
}

float take_number(std::string_view& text) {
    const auto [number, length] = read_decimal(text);
    text.remove_prefix(std::min(length + 1, text.size()));
    return static_cast<float>(number);
}

}  // namespace

Bitmap draw_image(Image image, float scale) {
    const PixelSize size = nearest_size(image.size * scale);
    const auto* svg = std::get_if<PlainSvg>(&image.content);
    Bitmap drawn = svg != nullptr ? draw_svg(*svg, size) : std::get<Bitmap>(std::move(image.content));
    // SDL2_image rounds a size up, which can add a row or a column that is all but empty.
    const PixelSize used = svg != nullptr
                               ? PixelSize{std::min(size.width, drawn.width), std::min(size.height, drawn.height)}
                               : drawn.size();
    if (drawn.size() == size) return drawn;
    return resample(drawn, to_rect({0, 0, used.width, used.height}), size);
}

std::string with_size_header(Vec2 size, std::string_view bytes) {
    return fmt::format("{}{:f} {:f}\n{}", size_header, size.x, size.y, bytes);
}

bool has_size_header(std::string_view bytes) {
    return bytes.starts_with(size_header);
}

Image decode_packed_image(std::string_view bytes, const std::string& name) {
    if (!has_size_header(bytes)) {
        Bitmap bitmap = decode_bitmap(bytes, name);
        return {to_vec(bitmap.size()), std::move(bitmap)};
    }
    bytes.remove_prefix(size_header.size());
    const Vec2 size{take_number(bytes), take_number(bytes)};
    if (!(size.x > 0 && size.y > 0 && std::isfinite(size.x * size.y))) throw Error(name + " is damaged");
    if (bytes.starts_with('<')) return {size, PlainSvg{std::string(bytes)}};
    return {size, decode_bitmap(bytes, name)};
}

Image read_packed_image(const std::filesystem::path& file) {
    return decode_packed_image(read_file(file), file.filename().string());
}

}  // namespace katari
