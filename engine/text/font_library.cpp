#include "text/font_library.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/names.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

/// How badly `face` suits `style`. The wrong slant outweighs any difference of weight.
int distance(const FontFace& face, FontStyle style) {
    return std::abs(face.weight - (style.bold ? 700 : 400)) + (face.italic == style.italic ? 0 : 1000);
}

std::string fontconfig_language(Script script, std::string_view language) {
    if (script == Script::emoji) return "und-zsye";
    if (script == Script::hangul) return "ko";
    switch (region_of(language)) {
        case HanRegion::simplified: return "zh-cn";
        case HanRegion::traditional: return "zh-tw";
        case HanRegion::hong_kong: return "zh-hk";
        case HanRegion::japanese: return "ja";
        case HanRegion::korean: return "ko";
        case HanRegion::none: break;
    }
    return "en";
}

}  // namespace

FontChain::FontChain(FontLibrary& library, std::string_view families, FontStyle style, std::string language)
    : library_(library), style_(style), language_(std::move(language)) {
    const auto add = [&](const FontFace& face) {
        const Font* font = library.open(face, style);
        if (std::ranges::count(preferred_, font) == 0) preferred_.push_back(font);
    };
    const auto prefer = [&](std::string_view family) {
        const std::optional<FontFace> face = library.find(family, style);
        if (!face) return;
        add(*face);
        // A web font comes as several files of one family and style, each with the letters of one script.
        for (const StoryFace& story : library.story_faces_) {
            const FontFace& part = story.face;
            if (part.family == face->family && part.weight == face->weight && part.italic == face->italic) add(part);
        }
    };
    for (const std::string& family : split_list(families)) prefer(family);
    if (families.empty()) {
        for (const StoryFace& story : library.story_faces_) {
            // One for another script, or for emoji, must not supply the spaces and digits of Latin text.
            if (!library.is_reserved(story.face.family) && Font(story.face, {}, 0).has('a')) prefer(story.face.family);
        }
        prefer("Noto Sans");
    }
    for (const StoryFace& story : library.story_faces_) prefer(story.face.family);
    if (preferred_.empty()) {
        const FontRanking& ranking = *fallbacks(Script::latin).ranking;
        if (ranking.size() == 0) throw Error("no fonts are installed; install Noto Sans, or put a font in fonts/");
        preferred_.push_back(library.open(ranking.face(0), style));
    }
}

const Font* FontChain::search(std::string_view grapheme, Script script) {
    std::u32string characters = to_utf32(grapheme);
    std::erase_if(characters, is_invisible);
    if (characters.empty()) return &first();

    const Font* font = first_with(characters, script);
    if (font == nullptr && characters.size() > 1) font = first_with(characters.substr(0, 1), script);
    return font;
}

const Font* FontChain::first_with(std::u32string_view characters, Script script) {
    const Font* plain = nullptr;
    for (const Font* font : preferred_) {
        if (!std::ranges::all_of(characters, [font](char32_t each) { return font->has(each); })) continue;
        // A text font may have a plain shape for an emoji, but the colour picture is what was meant.
        if (script != Script::emoji || font->has_color_glyphs()) return font;
        if (plain == nullptr) plain = font;
    }
    const Font* fallback = first_fallback_with(characters, script);
    return fallback != nullptr ? fallback : plain;
}

const Font* FontChain::first_fallback_with(std::u32string_view characters, Script script) {
    Fallbacks& list = fallbacks(script);
    for (std::size_t rank = 0; rank < list.opened.size(); ++rank) {
        if (!std::ranges::all_of(characters, [&](char32_t each) { return list.ranking->has(rank, each); })) continue;
        if (list.opened[rank] == nullptr) list.opened[rank] = library_.open(list.ranking->face(rank), style_);
        return list.opened[rank];
    }
    return nullptr;
}

FontChain::Fallbacks& FontChain::fallbacks(Script script) {
    if (const auto found = fallbacks_.find(script); found != fallbacks_.end()) return found->second;

    const std::string suffix = ' ' + noto_suffix(script, language_);
    std::vector<std::string> families{"Noto Color Emoji", "emoji"};
    if (script != Script::emoji) {
        families = {"Noto Sans", "Noto Sans" + suffix, "sans-serif"};
        if (!preferred_.empty()) families.insert(families.begin(), first().family() + suffix);
    }
    auto ranking = library_.source_->rank({families, style_, fontconfig_language(script, language_)});
    std::vector<const Font*> opened(ranking->size());
    return fallbacks_.emplace(script, Fallbacks{std::move(ranking), std::move(opened)}).first->second;
}

void FontLibrary::add_story_font(const std::filesystem::path& file, const std::string& name,
                                 std::span<const std::string> names_in_use) {
    for (FontFace& face : read_faces(file)) {
        const bool is_named = std::ranges::any_of(
            names_in_use, [&](const std::string& used) { return used == name || fold(used) == fold(face.family); });
        add_story_face({name, std::move(face), is_named});
    }
}

void FontLibrary::add_story_face(StoryFace face) {
    const auto is_same = [&](const StoryFace& known) {
        return known.name == face.name && known.face.file == face.face.file && known.face.index == face.face.index;
    };
    if (std::ranges::none_of(story_faces_, is_same)) story_faces_.push_back(std::move(face));
}

bool FontLibrary::is_reserved(const std::string& family) const {
    return std::ranges::any_of(
        story_faces_, [&](const StoryFace& story) { return story.is_reserved && story.face.family == family; });
}

FontChain& FontLibrary::chain(std::string_view families, FontStyle style, std::string_view language) {
    if (const auto found = chains_.find(std::tuple(families, style.bold, style.italic, language));
        found != chains_.end()) {
        return found->second;
    }
    const std::string tag(language);
    return chains_.try_emplace({std::string(families), style.bold, style.italic, tag}, *this, families, style, tag)
        .first->second;
}

std::optional<FontFace> FontLibrary::find(std::string_view family, FontStyle style) const {
    const auto file = std::ranges::find(story_faces_, family, &StoryFace::name);
    const bool by_file = file != story_faces_.end();
    // A file that is named is the face to use, unless the markup asks for its bold or italic.
    const FontFace* best = by_file ? &file->face : nullptr;
    const std::string wanted = fold(by_file ? file->face.family : family);
    for (const StoryFace& story : story_faces_) {
        if (fold(story.face.family) != wanted || (by_file && style == FontStyle{} && story.name != family)) continue;
        if (best == nullptr || distance(story.face, style) < distance(*best, style)) best = &story.face;
    }
    return best != nullptr ? *best : source_->find(std::string(family), style);
}

const Font* FontLibrary::open(const FontFace& face, FontStyle style) {
    const Synthesis synthesis{style.bold && face.weight < lightest_bold, style.italic && !face.italic};
    std::unique_ptr<Font>& font = fonts_[{face.file, face.index, synthesis.bold, synthesis.italic}];
    if (!font) font = std::make_unique<Font>(face, synthesis, static_cast<std::uint32_t>(fonts_.size()));
    return font.get();
}

}  // namespace katari
