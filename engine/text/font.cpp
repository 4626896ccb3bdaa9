#include "text/font.hpp"

#include <optional>

#include <fmt/format.h>
#include <freetype/tttables.h>
#include <hb.h>

#include "base/diagnostic.hpp"
#include "base/fetch.hpp"
#include "base/files.hpp"
#include "text/freetype.hpp"

namespace katari {
namespace {

/// `FontFace::index` holds a variable font's named instance above this bit.
constexpr int instance_shift = 16;

using HarfBuzzFont = Handle<hb_font_t, hb_font_destroy>;

/// HarfBuzz gives empty objects, never null, for a file that it cannot read.
HarfBuzzFont open_shaper(const FontFace& source) {
    fetch_now(source.file);
    const Handle<hb_blob_t, hb_blob_destroy> bytes(
        source.bytes ? hb_blob_create(source.bytes->data(), static_cast<unsigned>(source.bytes->size()),
                                      HB_MEMORY_MODE_READONLY, nullptr, nullptr)
                     : hb_blob_create_from_file(source.file.string().c_str()));
    const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(bytes.get(), source.index & 0xFFFF));
    HarfBuzzFont font(hb_font_create(face.get()));
    if (const int instance = source.index >> instance_shift; instance > 0) {
        hb_font_set_var_named_instance(font.get(), instance - 1);
    }
    return font;
}

/// FreeType passes over tables that lie past the end of a file that was cut short.
bool has_every_table(FT_Face face, hb_face_t* directory) {
    FT_ULong readable = 0;
    FT_Sfnt_Table_Info(face, 0, nullptr, &readable);
    return hb_face_get_glyph_count(directory) > 0 && readable >= hb_face_get_table_tags(directory, 0, nullptr, nullptr);
}

bool has_table(hb_font_t* font, hb_tag_t tag) {
    const Handle<hb_blob_t, hb_blob_destroy> table(hb_face_reference_table(hb_font_get_face(font), tag));
    return hb_blob_get_length(table.get()) > 0;
}

bool has_drawable_colors(hb_font_t* font) {
    return has_table(font, HB_TAG('C', 'O', 'L', 'R')) || has_table(font, HB_TAG('C', 'B', 'D', 'T')) ||
           has_table(font, HB_TAG('s', 'b', 'i', 'x'));
}

/// `source` with its family, weight and slant filled in. Throws `Error` if it cannot be drawn.
FontFace described(FontFace source, FT_Face face) {
    const HarfBuzzFont shaper = open_shaper(source);
    const bool drawable = face != nullptr && face->charmap != nullptr && (FT_IS_SCALABLE(face) || FT_HAS_COLOR(face));
    if (!drawable || !has_every_table(face, hb_font_get_face(shaper.get()))) {
        throw Error(
            fmt::format("{} is damaged, or is not a TrueType, OpenType or WOFF font", source.file.filename().string()));
    }
    if (has_table(shaper.get(), HB_TAG('S', 'V', 'G', ' ')) && !has_drawable_colors(shaper.get())) {
        throw Error(fmt::format("{} has its colours only as OpenType-SVG, which cannot be drawn; use its COLR version",
                                source.file.filename().string()));
    }
    source.family = face->family_name != nullptr ? face->family_name : source.file.stem().string();
    source.weight = round_to_int(hb_style_get_value(shaper.get(), HB_STYLE_TAG_WEIGHT));
    source.italic = (face->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
    return source;
}

/// HarfBuzz cannot read WOFF or WOFF2. FreeType unpacks them, and gives the font inside as its table 0.
std::shared_ptr<const std::string> read_uncompressed(const std::filesystem::path& file) {
    auto bytes = std::make_shared<const std::string>(read_file(file));
    if (!bytes->starts_with("wOF")) return bytes;
#ifndef FT_CONFIG_OPTION_USE_BROTLI
    if (bytes->starts_with("wOF2"))
        throw Error(file.filename().string() +
                    " is WOFF2, and this system's FreeType was built without Brotli to unpack it");
#endif
    const FreeTypeFace face({.file = file, .bytes = bytes});
    FT_ULong size = 0;
    if (face.get() == nullptr || FT_Load_Sfnt_Table(face.get(), 0, 0, nullptr, &size) != 0) return bytes;
    auto font = std::make_shared<std::string>(size, '\0');
    FT_Load_Sfnt_Table(face.get(), 0, 0, reinterpret_cast<FT_Byte*>(font->data()), &size);
    return font;
}

}  // namespace

std::vector<FontFace> read_faces(const std::filesystem::path& file) {
    const auto bytes = read_uncompressed(file);
    const auto at = [&](int index) { return FontFace{.file = file, .index = index, .bytes = bytes}; };
    std::vector<FontFace> faces;
    for (int index = 0, count = 1; index < count; ++index) {
        const FreeTypeFace face(at(index));
        faces.push_back(described(at(index), face.get()));
        count = static_cast<int>(face.get()->num_faces);
        for (int instance = 1; instance <= face.get()->style_flags >> instance_shift; ++instance) {
            faces.push_back(described(at(index | instance << instance_shift), face.get()));
        }
    }
    return faces;
}

struct Font::Handles {
    explicit Handles(const FontFace& face) : shaper(open_shaper(face)) {}

    HarfBuzzFont shaper;
    /// Opened at the first glyph drawn: checking a story shapes text but draws none.
    std::optional<FreeTypeFace> outlines;
};

Font::Font(FontFace face, Synthesis synthesis, std::uint32_t id)
    : face_(std::move(face)),
      synthesis_(synthesis),
      id_(id),
      handles_(std::make_unique<Handles>(face_)),
      ems_per_unit_(1 / static_cast<float>(hb_face_get_upem(hb_font_get_face(shaper())))) {}

Font::~Font() = default;

hb_font_t* Font::shaper() const {
    return handles_->shaper.get();
}

bool Font::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper(), character, &glyph) != 0;
}

bool Font::has_color_glyphs() const {
    return has_drawable_colors(shaper());
}

GlyphImage Font::rasterise(const GlyphRequest& request) const {
    auto& outlines = handles_->outlines;
    if (!outlines) outlines.emplace(face_);
    return outlines->rasterise(request, synthesis_);
}

}  // namespace katari
