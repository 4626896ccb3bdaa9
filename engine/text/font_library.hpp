#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>
#include <tuple>

#include "text/font.hpp"
#include "text/font_source.hpp"
#include "text/script.hpp"

/// Font fallback. Each family, style and language has a `FontChain`, which picks a font for each grapheme. The
/// `FontLibrary` owns the chains and the open fonts. Fonts other than the story's own come from a `FontSource`: the
/// machine's while a story is being written, and a fixed set in a packed game.
namespace katari {

class FontLibrary;

/// The fonts to try for one family, style and language: those named, the story's, then the system's. With none
/// named, text is set in the first of the story's that has Latin letters and is not reserved, or else in Noto Sans.
class FontChain {
public:
    FontChain(FontLibrary& library, std::string_view families, FontStyle style, std::string language);

    /// The first font that has all of `grapheme`, or else the first that has `first`, its base character. Null if none
    /// has.
    const Font* font_for(std::string_view grapheme, char32_t first, Script script) {
        const std::size_t length_of_first = utf8_length(first);
        if (grapheme.size() != length_of_first) return search(grapheme, script);
        CachedFont& slot = cache_[first % cache_.size()];
        if (slot.character != first || slot.script != script) slot = {first, script, search(grapheme, script)};
        return slot.font;
    }

    /// The font that draws a box for a character that no font has.
    const Font& first() const { return *preferred_.front(); }
    const std::string& language() const { return language_; }

private:
    static constexpr std::size_t utf8_length(char32_t character) {
        if (character < 0x80) return 1;
        if (character < 0x800) return 2;
        return character < 0x10000 ? 3 : 4;
    }

    struct CachedFont {
        char32_t character = 0;
        Script script = Script::common;
        const Font* font = nullptr;
    };

    struct Fallbacks {
        std::unique_ptr<FontRanking> ranking;
        std::vector<const Font*> opened;  ///< By rank. Null until that font is needed.
    };

    const Font* search(std::string_view grapheme, Script script);
    const Font* first_with(std::u32string_view characters, Script script);
    const Font* first_fallback_with(std::u32string_view characters, Script script);
    Fallbacks& fallbacks(Script script);

    FontLibrary& library_;
    FontStyle style_;
    std::string language_;
    std::vector<const Font*> preferred_;
    std::map<Script, Fallbacks> fallbacks_;
    std::array<CachedFont, 4096> cache_;  ///< A direct-mapped cache, for graphemes of one character.
};

/// A face from one of the story's own files.
struct StoryFace {
    std::string name;  ///< That the story gives the file.
    FontFace face;
    /// The story asks for it by name, as for a title or one speaker, so it is not meant for all the text.
    bool is_reserved = false;
};

/// Opens each font once, when it is first needed, and keeps it for as long as the library lives.
class FontLibrary {
public:
    explicit FontLibrary(std::shared_ptr<FontSource> source) : source_(std::move(source)) {}

    /// Makes a file of the story's known, both as `name` and by its family. It is reserved if either is among
    /// `names_in_use`. Throws `Error` if it is broken.
    void add_story_font(const std::filesystem::path& file, const std::string& name,
                        std::span<const std::string> names_in_use);
    void add_story_face(StoryFace face);
    const std::vector<StoryFace>& story_faces() const { return story_faces_; }

    /// `families` is a family or a story's font file, or several with commas between.
    FontChain& chain(std::string_view families, FontStyle style, std::string_view language);

    /// The face of `family`, or of the story's font file of that name, that is nearest to `style`.
    std::optional<FontFace> find(std::string_view family, FontStyle style) const;

private:
    friend FontChain;

    /// Lets a chain be looked up without copying its names.
    struct ChainOrder {
        using is_transparent = void;
        using View = std::tuple<std::string_view, bool, bool, std::string_view>;

        bool operator()(const View& a, const View& b) const { return a < b; }
    };

    bool is_reserved(const std::string& family) const;
    const Font* open(const FontFace& face, FontStyle style);

    std::shared_ptr<FontSource> source_;
    std::vector<StoryFace> story_faces_;
    std::map<std::tuple<std::filesystem::path, int, bool, bool>, std::unique_ptr<Font>> fonts_;
    std::map<std::tuple<std::string, bool, bool, std::string>, FontChain, ChainOrder> chains_;
};

}  // namespace katari
