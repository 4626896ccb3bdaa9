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

Pattern describe(FcConfig* config, const FontQuery& query) {
    const auto& [families, style, language] = query;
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

class SystemRanking final : public FontRanking {
public:
    explicit SystemRanking(FcFontSet* sorted) : owner_(sorted) {
        for (int i = 0; sorted != nullptr && i < sorted->nfont; ++i) {
            FcCharSet* characters = nullptr;
            if (can_shape(sorted->fonts[i]) &&
                FcPatternGetCharSet(sorted->fonts[i], FC_CHARSET, 0, &characters) == FcResultMatch)
                usable_.emplace_back(sorted->fonts[i], characters);
        }
    }

    std::size_t size() const override { return usable_.size(); }
    bool has(std::size_t rank, char32_t character) const override {
        return FcCharSetHasChar(usable_[rank].second, character) != 0;
    }
    FontFace face(std::size_t rank) const override { return to_face(usable_[rank].first); }

private:
    Handle<FcFontSet, FcFontSetDestroy> owner_;
    std::vector<std::pair<const FcPattern*, const FcCharSet*>> usable_;
};

FcConfig* load_config() {
#ifdef _WIN32
    // There is no file to read it from.
    const std::string folders =
        "<fontconfig><dir>WINDOWSFONTDIR</dir><dir>WINDOWSUSERFONTDIR</dir><cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</"
        "cachedir>"
        "<alias><family>sans-serif</family><prefer><family>Segoe UI</family></prefer></alias>"
        "<alias><family>serif</family><prefer><family>Georgia</family></prefer></alias>"
        "<alias><family>monospace</family><prefer><family>Consolas</family></prefer></alias></fontconfig>";
    FcConfig* config = FcConfigCreate();
    FcConfigParseAndLoadFromMemory(config, as_bytes(folders), FcTrue);
    FcConfigBuildFonts(config);
    return config;
#else
    return FcInitLoadConfigAndFonts();
#endif
}

class SystemFonts final : public FontSource {
public:
    SystemFonts() {
        if (!config_) throw Error("cannot read the system's list of fonts");
    }

    std::optional<FontFace> find(const std::string& family, FontStyle style) override {
        FcResult result = FcResultNoMatch;
        const Pattern font(FcFontMatch(config_.get(), describe(config_.get(), {{family}, style, "en"}).get(), &result));
        if (!font || !can_shape(font.get()) || !belongs_to(font.get(), family)) return std::nullopt;
        return to_face(font.get());
    }

    std::unique_ptr<FontRanking> rank(const FontQuery& query) override {
        FcResult result = FcResultNoMatch;
        // Untrimmed, since a font that cannot be shaped would otherwise hide one that can.
        return std::make_unique<SystemRanking>(
            FcFontSort(config_.get(), describe(config_.get(), query).get(), FcFalse, nullptr, &result));
    }

private:
    Handle<FcConfig, FcConfigDestroy> config_{load_config()};
};

}  // namespace

std::shared_ptr<FontSource> system_fonts() {
    return std::make_shared<SystemFonts>();
}

std::u32string characters_of_language(const std::string& language) {
    constexpr char32_t last_in_everyday_use = 0xFFFF;
    const FcCharSet* set = FcLangGetCharSet(as_bytes(language));
    std::u32string characters;
    for (char32_t character = 0; set != nullptr && character <= last_in_everyday_use; ++character) {
        if (FcCharSetHasChar(set, character) != 0) characters += character;
    }
    return characters;
}

}  // namespace katari
