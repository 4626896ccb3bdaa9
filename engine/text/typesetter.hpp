#pragma once

#include "text/font_library.hpp"
#include "text/layout.hpp"
#include "text/segmenter.hpp"
#include "text/shaper.hpp"
#include "text/system_fonts.hpp"

namespace katari {

/// Lays out lines, and keeps what is costly to set up between them. Use one on each thread.
/// Layouts point at its fonts, so it must outlive them.
class Typesetter {
public:
    explicit Typesetter(std::shared_ptr<FontSource> source = system_fonts()) : fonts_(std::move(source)) {}

    /// Shapes and wraps `text` once. The result depends on neither time nor the size of the window.
    TextLayout lay_out(const RichText& text, const TextBox& box);

    FontLibrary& fonts() { return fonts_; }

private:
    TextLayout shape(const RichText& text, const TextBox& box, std::string_view language);
    void annotate(const RichText& text, const TextBox& box, std::string_view language, TextLayout& layout);

    FontLibrary fonts_;
    Segmenter segmenter_;
    Shaper shaper_;
};

}  // namespace katari
