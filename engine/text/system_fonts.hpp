#pragma once

#include "text/font_source.hpp"

namespace katari {

/// The fonts installed on this machine, through fontconfig. Throws `Error`.
std::shared_ptr<FontSource> system_fonts();

/// The characters in everyday use in a language, which is named as fontconfig does.
std::u32string characters_of_language(const std::string& language);

}  // namespace katari
