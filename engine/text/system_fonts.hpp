#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/font.hpp"

namespace katari {

struct FontStyle {
    bool bold = false;
    bool italic = false;

    bool operator==(const FontStyle&) const = default;
};

/// The fonts installed on this machine, through fontconfig.
class SystemFonts {
public:
    /// Faces from the most to the least suitable. It knows what each has without opening it.
    class Ranking {
    public:
        struct Faces;
        explicit Ranking(std::shared_ptr<const Faces> faces) : faces_(std::move(faces)) {}

        std::size_t size() const;
        bool has(std::size_t rank, char32_t character) const;
        FontFace face(std::size_t rank) const;

    private:
        std::shared_ptr<const Faces> faces_;
    };

    SystemFonts();
    SystemFonts(const SystemFonts&) = delete;
    SystemFonts& operator=(const SystemFonts&) = delete;
    ~SystemFonts();

    /// The face of `family` nearest to `style`. `serif`, `sans-serif` and `monospace` are families too.
    std::optional<FontFace> find(const std::string& family, FontStyle style) const;

    /// `language` is as fontconfig writes it, such as `zh-tw`.
    Ranking rank(std::span<const std::string> families, FontStyle style, const std::string& language) const;

private:
    struct Config;
    std::unique_ptr<Config> config_;
};

}  // namespace katari
