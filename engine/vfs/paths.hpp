#pragma once

#include <string>
#include <string_view>

/// What can be told from the name of a file alone.
namespace katari {

/// `path` in its one spelling: with `/` between folders, and no needless `.` or `..`.
std::string portable_path(std::string_view path);
/// False for an empty path, a full one or one that climbs out. A full one is refused even if it leads into the folder,
/// since it would not on a player's machine.
bool stays_inside(std::string_view path);

/// `extensions` are in lower case, and `name` may be in any.
bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions);
bool is_yaml_file(std::string_view name);
bool is_po_file(std::string_view name);
bool is_image_file(std::string_view name);
bool is_sound_file(std::string_view name);
bool is_font_file(std::string_view name);

}  // namespace katari
