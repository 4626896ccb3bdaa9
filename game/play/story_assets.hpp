#pragma once

#include "draw/graphics.hpp"
#include "playback/soundscape.hpp"
#include "story/story.hpp"

/// Connects a story's files to what draws with them.
namespace katari {

/// Reads a request's layers from their files, as `load_packed_image` does. It may be called on any thread.
using ImageDecoder = Bitmap (*)(std::span<const std::filesystem::path> layers, const ImageRequest& request);

/// These log a file that cannot be read, and let the story go on without it.
ImageLoader image_loader(const Story& story, ImageDecoder decode);
SoundFiles sound_files(const Story& story);

}  // namespace katari
