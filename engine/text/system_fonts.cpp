#include "text/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

using Pattern = Handle<FcPattern, FcPatternDestroy>;

const FcChar8* as_bytes(const std::string& text) {
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

std::string_view text_of(const FcPattern* pattern, const char* property, int nth = 0) {
    FcChar8* value = nullptr;
    return FcPatternGetString(pattern, property, nth, &value) == FcResultMatch ? reinterpret_cast<char*>(value) : "";
}

int number_of(const FcPattern* pattern, const char* property, int otherwise) {
    int value = otherwise;
    FcPatternGetInteger(pattern, property, 0, &value);
    return value;
}

/// HarfBuzz reads neither bitmap fonts, nor Type 1, nor compressed web fonts.
bool can_shape(const FcPattern* font) {
    const std::string_view format = text_of(font, FC_FONTFORMAT);
    const std::string_view file = text_of(font, FC_FILE);
    return (format == "TrueType" || format == "CFF") && !file.ends_with(".woff") && !file.ends_with(".woff2");
}

bool belongs_to(const FcPattern* font, const std::string& family) {
    const std::string wanted = fold(family);
    if (wanted == "serif" || wanted == "sans-serif" || wanted == "monospace") return true;
    for (int nth = 0; !text_of(font, FC_FAMILY, nth).empty(); ++nth) {
        if (fold(text_of(font, FC_FAMILY, nth)) == wanted) return true;
    }
    return false;
}

FontFace to_face(const FcPattern* font) {
    return {.file = text_of(font, FC_FILE),
            .index = number_of(font, FC_INDEX, 0),
            .family = std::string(text_of(font, FC_FAMILY)),
            .weight = FcWeightToOpenType(number_of(font, FC_WEIGHT, FC_WEIGHT_REGULAR)),
            .italic = number_of(font, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN};
}

Pattern describe(FcConfig* config, std::span<const std::string> families, FontStyle style,
                 const std::string& language) {
    Pattern pattern(FcPatternCreate());
    for (const std::string& family : families) FcPatternAddString(pattern.get(), FC_FAMILY, as_bytes(family));
    FcPatternAddString(pattern.get(), FC_LANG, as_bytes(language));
    FcPatternAddInteger(pattern.get(), FC_WEIGHT, style.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddInteger(pattern.get(), FC_SLANT, style.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcPatternAddBool(pattern.get(), FC_VARIABLE, FcFalse);
    FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    return pattern;
}

}  // namespace

struct SystemFonts::Config {
    Handle<FcConfig, FcConfigDestroy> handle{FcInitLoadConfigAndFonts()};
};

struct SystemFonts::Ranking::Faces {
    Handle<FcFontSet, FcFontSetDestroy> owner;
    std::vector<std::pair<const FcPattern*, const FcCharSet*>> usable;
};

std::size_t SystemFonts::Ranking::size() const {
    return faces_->usable.size();
}

bool SystemFonts::Ranking::has(std::size_t rank, char32_t character) const {
    return FcCharSetHasChar(faces_->usable[rank].second, character) != 0;
}

FontFace SystemFonts::Ranking::face(std::size_t rank) const {
    return to_face(faces_->usable[rank].first);
}

SystemFonts::SystemFonts() : config_(std::make_unique<Config>()) {
    if (!config_->handle) throw Error("cannot read the system's list of fonts");
}

SystemFonts::~SystemFonts() = default;

std::optional<FontFace> SystemFonts::find(const std::string& family, FontStyle style) const {
    FcResult result = FcResultNoMatch;
    const Pattern wanted = describe(config_->handle.get(), {&family, 1}, style, "en");
    const Pattern font(FcFontMatch(config_->handle.get(), wanted.get(), &result));
    if (!font || !can_shape(font.get()) || !belongs_to(font.get(), family)) return std::nullopt;
    return to_face(font.get());
}

SystemFonts::Ranking SystemFonts::rank(std::span<const std::string> families, FontStyle style,
                                       const std::string& language) const {
    FcResult result = FcResultNoMatch;
    const Pattern wanted = describe(config_->handle.get(), families, style, language);
    auto faces = std::make_shared<Ranking::Faces>();
    // Untrimmed, since a font that cannot be shaped would otherwise hide one that can.
    faces->owner.reset(FcFontSort(config_->handle.get(), wanted.get(), FcFalse, nullptr, &result));
    for (int i = 0; faces->owner && i < faces->owner->nfont; ++i) {
        const FcPattern* font = faces->owner->fonts[i];
        FcCharSet* characters = nullptr;
        if (can_shape(font) && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch) {
            faces->usable.emplace_back(font, characters);
        }
    }
    return Ranking(std::move(faces));
}

}  // namespace katari
