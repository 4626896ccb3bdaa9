#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/bitmap.hpp"

struct hb_font_t;

namespace katari {

/// The least weight that counts as bold.
inline constexpr int lightest_bold = 600;

/// One face in a font file.
struct FontFace {
    std::filesystem::path file;
    int index = 0;  ///< As FreeType counts: the face, plus a variable font's named instance times 65,536.
    std::string family;
    int weight = 400;
    bool italic = false;
    /// A copy of the whole file, uncompressed. If it is null, the file is mapped into memory instead, and must never be
    /// overwritten.
    std::shared_ptr<const std::string> bytes;
};

/// Every face in `file`. They hold a copy of it, so it may then be changed or removed. Throws `Error` if it is not a
/// font that can be drawn.
std::vector<FontFace> read_faces(const std::filesystem::path& file);

/// What to fake, for a family that lacks the face that was asked for.
struct Synthesis {
    bool bold = false;
    bool italic = false;
};

struct GlyphRequest {
    std::uint32_t glyph = 0;
    float size = 0;         ///< Pixels to the em.
    float shift = 0;        ///< To the right, by less than a pixel.
    float outline = 0;      ///< Grows the shape by this many pixels all round.
    bool sideways = false;  ///< Turned clockwise, for vertical text.
};

struct GlyphImage {
    Bitmap bitmap;  ///< White with the shape in its alpha, unless `colored`.
    int left = 0;   ///< From the glyph's origin to the bitmap's corner.
    int top = 0;
    bool colored = false;
};

/// An open face, which shapes with HarfBuzz and rasterises with FreeType.
class Font {
public:
    Font(FontFace face, Synthesis synthesis, std::uint32_t id);
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font();

    const FontFace& face() const { return face_; }
    const std::string& family() const { return face_.family; }
    /// A number that no other font of the same `FontLibrary` has.
    std::uint32_t id() const { return id_; }
    /// Shaping is in font units, without hinting, so that text breaks alike at every size of window.
    float ems_per_unit() const { return ems_per_unit_; }
    bool is_faked_bold() const { return synthesis_.bold; }
    hb_font_t* shaper() const;

    bool has(char32_t character) const;
    bool has_color_glyphs() const;
    /// The image is empty for a blank glyph, and for one that the file describes wrongly.
    GlyphImage rasterise(const GlyphRequest& request) const;

    /// How much a faked bold thickens, and so widens, each glyph.
    static constexpr float faked_bold_ems = 1.F / 28;

private:
    struct Handles;

    FontFace face_;
    Synthesis synthesis_;
    std::uint32_t id_;
    std::unique_ptr<Handles> handles_;
    float ems_per_unit_;
};

}  // namespace katari
