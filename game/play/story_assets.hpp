#pragma once

#include "draw/graphics.hpp"
#include "playback/soundscape.hpp"
#include "story/story.hpp"
#include "text/font_library.hpp"

/// Connects a story's files to what draws with them.
namespace katari {

/// Makes the fonts among `assets` known to `fonts`, and gives an error for each that is broken.
std::vector<Diagnostic> add_story_fonts(const std::filesystem::path& folder, std::span<const Asset> assets,
                                        FontLibrary& fonts);

/// An error about `asset`, at the place that names it.
Diagnostic broken_asset(const Asset& asset, const Error& cause);

/// Reads a request's layers from their files, as `sdl::load_image` does. It may be called on any thread.
using ImageDecoder = Bitmap (*)(std::span<const std::filesystem::path> layers, const ImageRequest& request);

/// These log a file that cannot be read, and let the story go on without it.
ImageLoader image_loader(const Story& story, ImageDecoder decode);
SoundFiles sound_files(const Story& story);

}  // namespace katari
