#include "pack/font_packer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/unicode.hpp"
#include "pack/name_letters.hpp"
#include "pack/subset.hpp"
#include "packed/manifest.hpp"
#include "stage/story_fonts.hpp"
#include "story/assets.hpp"
#include "text/system_fonts.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// A font source that forwards each query to the machine's fonts, and records the faces that layout takes.
class RecordingFonts final : public FontSource {
public:
    std::optional<FontFace> find(const std::string& family, FontStyle style) override {
        auto face = system_->find(family, style);
        if (face) taken[FontQuery{{family}, style}.key()][0] = *face;
        return face;
    }

    std::unique_ptr<FontRanking> rank(const FontQuery& query) override {
        return std::make_unique<Ranking>(system_->rank(query), taken[query.key()]);
    }

    std::map<std::string, std::map<std::size_t, FontFace>> taken;  ///< By query, and then by rank.

private:
    class Ranking final : public FontRanking {
    public:
        Ranking(std::unique_ptr<FontRanking> real, std::map<std::size_t, FontFace>& taken)
            : real_(std::move(real)), taken_(taken) {}

        std::size_t size() const override { return real_->size(); }
        bool has(std::size_t rank, char32_t character) const override { return real_->has(rank, character); }
        FontFace face(std::size_t rank) const override {
            taken_[rank] = real_->face(rank);
            return taken_[rank];
        }

    private:
        std::unique_ptr<FontRanking> real_;
        std::map<std::size_t, FontFace>& taken_;
    };

    std::shared_ptr<FontSource> system_ = system_fonts();
};

bool asks_for_text(const Story& story) {
    return std::ranges::any_of(story.scenes, [&](const Scene& scene) {
        return std::ranges::any_of(scene.steps, [&](const Step& each) {
            const auto* ask = std::get_if<step::Ask>(&each.action);
            return ask != nullptr && type_of(story.scope.initial[ask->variable]) == Type::text;
        });
    });
}

/// FreeType hints a script by measuring certain of its letters, so without those the rest would be drawn otherwise.
std::set<char32_t> with_letters_for_hinting(std::set<char32_t> characters) {
    constexpr char32_t start_of_greek = 0x370;
    constexpr char32_t end_of_georgian = 0x1100;
    characters.merge(
        with_whole_alphabets({characters.lower_bound(start_of_greek), characters.lower_bound(end_of_georgian)}));
    return characters;
}

class FontPacker {
public:
    FontPacker(const Story& story, const Theme& theme, std::span<const Translation> languages,
               std::span<const Asset> assets, const fs::path& folder)
        : story_(story), theme_(theme), languages_(languages), assets_(assets), folder_(folder) {
        fs::create_directories(folder / "fonts");
        add_story_fonts(story, assets, typesetter_.fonts());
        usage_ = measure_font_usage(story, theme, languages, typesetter_);
    }

    FontPack pack() {
        // The subsets are tried on the whole story, and used only if every row comes out the same.
        for (const SubsetMode mode : {SubsetMode::faithful, SubsetMode::whole}) {
            write_faces(mode);
            if (breaks_alike()) break;
            if (mode == SubsetMode::whole)
                throw Error("the story's fonts set its lines differently once they are packed");
        }
        if (asks_for_text(story_)) write_faces_for_names();
        packed_.needs_dictionaries = usage_.needs_dictionaries;
        return std::move(packed_);
    }

private:
    /// A face of a file, whichever instance of a variable font it is. The high bits of its index name that.
    using FaceKey = std::pair<fs::path, int>;

    static FaceKey key_of(const FontFace& face) { return {face.file, face.index & 0xFFFF}; }

    /// `face`, as the only face of the packed file `name`.
    static FontFace moved_to(FontFace face, std::string name) {
        face.file = std::move(name);
        face.bytes.reset();
        face.index &= ~0xFFFF;
        return face;
    }

    void write_face(const FontFace& face, const std::string& name, const std::set<char32_t>& characters,
                    SubsetMode mode) {
        if (std::ranges::count(packed_.originals, face.family, &FontFace::family) == 0)
            packed_.originals.push_back(face);
        write_file(folder_ / name, subset_face(face, characters, mode));
    }

    /// Writes the subset of `face`, once for all its instances. Each subset keeps all of the story's characters that
    /// its face has, so fallback picks the same font as before.
    FontFace packed_face(const FontFace& face, SubsetMode mode) {
        const auto [entry, is_new] =
            written_.try_emplace(key_of(face), fmt::format("fonts/{}.otf", written_.size() + 1));
        if (is_new) {
            packed_.files_for_the_story.push_back(entry->second);
            write_face(face, entry->second, with_letters_for_hinting(usage_.characters), mode);
        }
        FontFace packed = moved_to(face, entry->second);
        std::vector<FontFace>& others = packed_.catalogue.others;
        const auto is_same = [&](const FontFace& other) {
            return other.file == packed.file && other.index == packed.index;
        };
        // Regular faces go first among those that are tried for a character that no query has recorded.
        if (std::ranges::none_of(others, is_same))
            others.insert(face.weight == 400 && !face.italic ? others.begin() : others.end(), packed);
        return packed;
    }

    void write_faces(SubsetMode mode) {
        packed_ = {};
        written_.clear();
        for (const auto& [query, faces] : recorded_->taken) {
            for (const auto& [rank, face] : faces) packed_.catalogue.answers[query].push_back(packed_face(face, mode));
        }
        std::set<std::string> families_used;
        for (const Font* font : usage_.fonts) families_used.insert(font->face().family);
        for (const auto& [name, face, is_reserved] : typesetter_.fonts().story_faces()) {
            if (families_used.contains(face.family))
                packed_.story_fonts.push_back({name, packed_face(face, mode), is_reserved});
        }
    }

    /// Whether the story lays out with the packed fonts just as it did with the machine's.
    bool breaks_alike() const {
        const Manifest manifest =
            with_full_paths({.fonts = packed_.catalogue, .story_fonts = packed_.story_fonts}, folder_);
        return measure_font_usage(story_, theme_, languages_, *packed_typesetter(manifest)).breaks == usage_.breaks;
    }

    /// Adds fonts for what a player may type. They are in files of their own, which the web fetches only if need be.
    void write_faces_for_names() {
        std::map<const Font*, std::set<char32_t>> by_font;
        const NameLetters letters = letters_of_names(story_, languages_, usage_.characters);
        for (const char32_t character : letters.characters) {
            const std::string text = to_utf8(character);
            for (const bool bold : {false, true}) {
                const Font* font = typesetter_.fonts()
                                       .chain(theme_.text.font, {.bold = bold}, letters.han_language)
                                       .font_for(text, character, script_of(text, character));
                // Bold Chinese would double the size, so that is made from the regular face.
                if (font != nullptr && !font->is_faked_bold() && !(bold && is_wide(character)))
                    by_font[font].insert(character);
            }
        }
        // Small files first, and in the same order each time.
        std::vector<std::pair<const Font*, std::set<char32_t>>> fonts(by_font.begin(), by_font.end());
        std::ranges::sort(fonts, {}, [](const auto& each) {
            return std::tuple(each.second.size(), *each.second.begin(), each.first->face().weight);
        });
        std::map<FaceKey, std::set<char32_t>> by_face;
        for (const auto& [font, characters] : fonts)
            by_face[key_of(font->face())].merge(with_whole_alphabets(characters));
        std::map<FaceKey, std::string> names;
        for (const auto& [font, characters] : fonts) {
            const FaceKey key = key_of(font->face());
            const auto [name, is_new] =
                names.try_emplace(key, fmt::format("fonts/names-{}.otf", packed_.catalogue.others.size()));
            if (is_new) write_face(font->face(), name->second, by_face[key], SubsetMode::smallest);
            packed_.catalogue.others.push_back(moved_to(font->face(), name->second));
        }
    }

    const Story& story_;
    const Theme& theme_;
    std::span<const Translation> languages_;
    std::span<const Asset> assets_;
    const fs::path& folder_;
    std::shared_ptr<RecordingFonts> recorded_ = std::make_shared<RecordingFonts>();
    Typesetter typesetter_{recorded_};
    FontUsage usage_;
    std::map<FaceKey, std::string> written_;  ///< Each face's packed file.
    FontPack packed_;
};

}  // namespace

FontPack pack_fonts(const Story& story, const Theme& theme, std::span<const Translation> languages,
                    std::span<const Asset> assets, const fs::path& folder) {
    return FontPacker(story, theme, languages, assets, folder).pack();
}

}  // namespace katari
