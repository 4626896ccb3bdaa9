#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "story/story.hpp"

namespace katari {

/// `path` in its one spelling: with `/` between folders, and no needless `.` or `..`.
std::string portable_path(std::string_view path);

/// Where the file that a story names as `path` is, whether or not it exists. Nothing if that would be
/// outside `folder`, through `..`, a link or a full path. `folder` is canonical. Either slash divides folders.
std::optional<std::filesystem::path> locate_asset(const std::filesystem::path& folder, std::string_view path);

/// The same, but it waits for the file to be fetched, and throws `Error` in place of giving nothing.
std::filesystem::path asset_file(const std::filesystem::path& folder, std::string_view path);

/// `extensions` are in lower case, and `name` may be in any.
bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions);
bool is_font_file(std::string_view name);

/// The files that `tag` names. Only their kinds and paths are filled in.
std::vector<Asset> files_named_by(const Tag& tag);

}  // namespace katari
