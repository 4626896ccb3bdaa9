#pragma once

#include <memory>
#include <optional>

#include "text/font.hpp"

namespace katari {

struct FontStyle {
    bool bold = false;
    bool italic = false;

    bool operator==(const FontStyle&) const = default;
};

struct FontQuery {
    std::vector<std::string> families;
    FontStyle style;
    std::string language;  ///< As fontconfig writes it, such as `zh-tw`.

    /// The query as text, by which a packed game stores its answer. Different queries have different keys.
    std::string key() const;
};

/// Faces from the most to the least suitable.
class FontRanking {
public:
    virtual ~FontRanking() = default;

    virtual std::size_t size() const = 0;
    virtual bool has(std::size_t rank, char32_t character) const = 0;
    virtual FontFace face(std::size_t rank) const = 0;
};

/// Where the fonts that are not a story's own come from: the machine, or a packed game.
class FontSource {
public:
    virtual ~FontSource() = default;

    /// The face of `family` nearest to `style`. `serif`, `sans-serif` and `monospace` are families too.
    virtual std::optional<FontFace> find(const std::string& family, FontStyle style) = 0;
    virtual std::unique_ptr<FontRanking> rank(const FontQuery& query) = 0;
};

}  // namespace katari
