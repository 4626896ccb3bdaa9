#include "text/color_glyph.hpp"

#include <numbers>
#include <span>

#include <freetype/ftoutln.h>

#include "text/color_gradient.hpp"

namespace katari {
namespace {

/// Takes (1, 0) to `x_axis` and (0, 1) to `y_axis`, and then adds `shift`.
struct Affine {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 shift;

    Vec2 turn(Vec2 point) const { return x_axis * point.x + y_axis * point.y; }
    Vec2 operator()(Vec2 point) const { return turn(point) + shift; }
    /// `inner` first, and then this.
    Affine after(const Affine& inner) const { return {turn(inner.x_axis), turn(inner.y_axis), (*this)(inner.shift)}; }

    std::optional<Affine> inverse() const {
        const float area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
        if (!std::isnormal(area)) return std::nullopt;
        Affine back{Vec2{y_axis.y, -x_axis.y} * (1 / area), Vec2{-y_axis.x, x_axis.x} * (1 / area)};
        back.shift = back.turn(shift) * -1;
        return back;
    }
};

/// The kinds of paint. Most have a variable form, whose number is one more and whose fields start alike.
enum class PaintFormat : std::uint8_t {
    layers = 1,
    solid = 2,
    linear_gradient = 4,
    radial_gradient = 6,
    sweep_gradient = 8,
    outline = 10,
    other_glyph = 11,
    transform = 12,
    translate = 14,
    scale = 16,
    scale_about = 18,
    scale_evenly = 20,
    scale_evenly_about = 22,
    rotate = 24,
    rotate_about = 26,
    skew = 28,
    skew_about = 30,
    composite = 32,
};

/// Reads the move that a paint of one of the formats from `transform` to `skew_about` makes.
Affine read_move(PaintFormat format, ColorRecord& fields) {
    using enum PaintFormat;
    const auto angle = [&fields] { return fields.fraction() * std::numbers::pi_v<float>; };
    Affine move;
    if (format == transform) {
        ColorRecord matrix = fields.follow();
        move = {{matrix.fixed(), matrix.fixed()}, {matrix.fixed(), matrix.fixed()}, {matrix.fixed(), matrix.fixed()}};
    } else if (format == translate) {
        move.shift = fields.point();
    } else if (format < rotate) {
        move.x_axis.x = fields.fraction();
        move.y_axis.y = format < scale_evenly ? fields.fraction() : move.x_axis.x;
    } else if (format < skew) {
        const float turn = angle();
        move = {{std::cos(turn), std::sin(turn)}, {-std::sin(turn), std::cos(turn)}};
    } else {
        move.y_axis.x = -std::tan(angle());
        move.x_axis.y = std::tan(angle());
    }
    if (format == scale_about || format == scale_evenly_about || format == rotate_about || format == skew_about) {
        const Vec2 centre = fields.point();
        move.shift = centre - move.turn(centre);
    }
    return move;
}

/// Paints a tree. Each `Affine` goes from font units to pixels, whose origin is the bottom left corner.
class TreePainter {
public:
    using Layer = std::vector<Rgba>;  ///< Row by row from the top.

    TreePainter(FT_Face face, const ColorTable& table, PixelSize size) : face_(face), table_(table), size_(size) {}

    Layer paint(ColorRecord fields, const Affine& place, int depth = 0) {
        using enum PaintFormat;
        // A tree may refer to itself.
        constexpr int deepest = 64;
        constexpr int most_paints = 20'000;
        const std::uint32_t number = fields.number(1);
        if (number == 0 || number > 32 || ++depth > deepest || ++paints_ > most_paints) return filled({});
        const bool is_variable = number % 2 == 1 && PaintFormat(number) != layers && PaintFormat(number) != other_glyph;
        const auto format = PaintFormat(number - (is_variable ? 1 : 0));
        if (format == layers) return paint_layers(fields, place, depth);
        if (format == solid) return filled(read_color(face_, fields));
        if (format == other_glyph)
            return paint(table_.paint_of(fields.number(2)).value_or(ColorRecord()), place, depth);

        const ColorRecord child = fields.follow();
        if (format < outline) return paint_gradient(format, fields, ColorLine(face_, child, is_variable), place);
        if (format == outline) return clipped(paint(child, place, depth), fields.number(2), place);
        if (format != composite) return paint(child, place.after(read_move(format, fields)), depth);
        const auto mode =
            static_cast<FT_Composite_Mode>(std::min<std::uint32_t>(fields.number(1), FT_COLR_COMPOSITE_MAX));
        Layer below = paint(fields.follow(), place, depth);
        return combined(paint(child, place, depth), std::move(below), mode);
    }

private:
    Layer filled(Rgba color) const {
        Layer layer(static_cast<std::size_t>(size_.width) * size_.height, color);
        return layer;
    }

    static Layer combined(const Layer& source, Layer backdrop, FT_Composite_Mode mode) {
        for (std::size_t i = 0; i < source.size(); ++i) {
            const bool changes_nothing = mode == FT_COLR_COMPOSITE_SRC_OVER && source[i].alpha == 0;
            if (!changes_nothing) backdrop[i] = composite(source[i], backdrop[i], mode);
        }
        return backdrop;
    }

    Layer paint_layers(ColorRecord fields, const Affine& place, int depth) {
        const std::size_t count = fields.number(1);
        const std::size_t first = fields.number(4);
        Layer all = filled({});
        for (std::size_t nth = 0; nth < count; ++nth)
            all = combined(paint(table_.layer(first + nth), place, depth), std::move(all), FT_COLR_COMPOSITE_SRC_OVER);
        return all;
    }

    Layer paint_gradient(PaintFormat format, ColorRecord fields, const ColorLine& colors, const Affine& place) const {
        const auto radius = [&fields] { return static_cast<float>(fields.number(2)); };
        if (format == PaintFormat::linear_gradient)
            return shaded(LinearGradient{fields.point(), fields.point(), fields.point()}, colors, place);
        if (format == PaintFormat::radial_gradient)
            return shaded(RadialGradient{fields.point(), radius(), fields.point(), radius()}, colors, place);
        return shaded(SweepGradient{fields.point(), fields.fraction(), fields.fraction()}, colors, place);
    }

    Layer shaded(const auto& gradient, const ColorLine& colors, const Affine& place) const {
        Layer layer = filled({});
        const std::optional<Affine> to_font = place.inverse();
        if (!to_font) return layer;
        auto pixel = layer.begin();
        for (int y = size_.height - 1; y >= 0; --y) {
            for (int x = 0; x < size_.width; ++x, ++pixel) {
                const Vec2 middle = to_vec({x, y}) + Vec2{0.5F, 0.5F};
                if (const auto position = gradient.position_of((*to_font)(middle))) *pixel = colors.at(*position);
            }
        }
        return layer;
    }

    Layer clipped(Layer layer, FT_UInt glyph, const Affine& place) const {
        constexpr float farthest = 30'000;  // Of pixels. FreeType's coordinates overflow a little beyond.
        std::vector<unsigned char> coverage(layer.size());
        if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) == 0 && face_->glyph->format == FT_GLYPH_FORMAT_OUTLINE) {
            FT_Outline& outline = face_->glyph->outline;
            const auto to_pos = [&](float pixels) {
                return round_to_int(std::fmax(std::fmin(pixels, farthest), -farthest) * 64);
            };
            for (FT_Vector& point : std::span(outline.points, outline.n_points)) {
                const Vec2 at = place({static_cast<float>(point.x), static_cast<float>(point.y)});
                point = {to_pos(at.x), to_pos(at.y)};
            }
            const FT_Bitmap mask{static_cast<unsigned>(size_.height),
                                 static_cast<unsigned>(size_.width),
                                 size_.width,
                                 coverage.data(),
                                 256,
                                 FT_PIXEL_MODE_GRAY};
            FT_Outline_Get_Bitmap(face_->glyph->library, &outline, &mask);
        }
        for (std::size_t i = 0; i < layer.size(); ++i) layer[i] = layer[i] * (static_cast<float>(coverage[i]) / 255);
        return layer;
    }

    FT_Face face_;
    const ColorTable& table_;
    PixelSize size_;
    int paints_ = 0;
};

/// The pixels that the glyph may touch, with y upwards. Without a clip box of its own, that is the whole font's box.
PixelRect bounds_of(FT_Face face, const ColorTable& table, const GlyphRequest& request, const Affine& to_pixels) {
    const auto [left, bottom, right, top] = face->bbox;
    const Rect box = table.clip_box_of(request.glyph)
                         .value_or(Rect{static_cast<float>(left), static_cast<float>(bottom),
                                        static_cast<float>(right - left), static_cast<float>(top - bottom)});
    const Vec2 a = to_pixels({box.x, box.y});
    const Vec2 b = to_pixels({box.right(), box.bottom()});
    const Rect within_reason = Rect{}.grown(4 * request.size);
    return covering_pixels(
        within_reason.intersection({std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)}));
}

Pixel to_straight_pixel(Rgba rgba) {
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(round_to_int(std::fmax(std::fmin(share, 1.F), 0.F) * 255));
    };
    if (byte(rgba.alpha) == 0) return 0;
    const auto [red, green, blue] = (rgba * (1 / rgba.alpha)).color;
    return to_pixel({byte(red), byte(green), byte(blue), byte(rgba.alpha)});
}

}  // namespace

std::optional<GlyphImage> paint_color_glyph(FT_Face face, const ColorTable& table, const GlyphRequest& request) {
    const std::optional<ColorRecord> root = table.paint_of(request.glyph);
    if (!root) return std::nullopt;
    const float scale = request.size / static_cast<float>(face->units_per_EM);
    Affine to_pixels = request.sideways ? Affine{{0, -scale}, {scale, 0}} : Affine{{scale, 0}, {0, scale}};
    to_pixels.shift.x = request.shift;
    const PixelRect bounds = bounds_of(face, table, request, to_pixels);
    // Like any emoji, it takes no outline.
    if (bounds.empty() || request.outline > 0) return GlyphImage{};

    to_pixels.shift = to_pixels.shift - to_vec({bounds.x, bounds.y});
    GlyphImage image{Bitmap({bounds.width, bounds.height}), bounds.x, -bounds.bottom(), true};
    std::ranges::transform(TreePainter(face, table, image.bitmap.size()).paint(*root, to_pixels),
                           image.bitmap.pixels.begin(), to_straight_pixel);
    return image;
}

}  // namespace katari
