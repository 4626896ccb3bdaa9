#pragma once

#include <filesystem>
#include <string>

#include "base/bitmap.hpp"

/// PNG, JPEG and WebP, through the libraries that browsers use. Colour profiles and EXIF are not looked at.
namespace katari {

enum class BitmapFormat : std::uint8_t { other, png, jpeg, webp };

/// The format that a file's first bytes announce, whatever its name says.
BitmapFormat bitmap_format(std::string_view bytes);

/// An empty bitmap of the size that a file's header claims. It refuses one that is past the limits on images.
Bitmap allocate_bitmap(std::size_t width, std::size_t height, const std::string& name);

/// `name` is for messages. In a JPEG for which `is_cmyk_jpeg` holds, each pixel's four bytes are its inverted inks.
Bitmap decode_bitmap(std::string_view bytes, const std::string& name);
bool is_cmyk_jpeg(std::string_view bytes);

Bitmap read_bitmap(const std::filesystem::path& file);
std::string encode_png(const Bitmap& bitmap);
void write_png(const std::filesystem::path& file, const Bitmap& bitmap);

}  // namespace katari
