#pragma once

#include "packed/manifest.hpp"
#include "play/story_bundle.hpp"

namespace katari {

/// Opens the folder `game` of a packed game. `spare` is for characters that its fonts lack. Throws `Error`.
std::shared_ptr<StoryBundle> open_packed(const std::filesystem::path& path, std::shared_ptr<FontSource> spare = {});

std::shared_ptr<Typesetter> packed_typesetter(const Manifest& manifest, std::shared_ptr<FontSource> spare = {});
/// The file of one of a pack's locales.
std::string write_packed_translation(const Story& story, const Translation& translation);

}  // namespace katari
