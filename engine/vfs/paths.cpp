#include "vfs/paths.hpp"

#include <algorithm>
#include <filesystem>

#include "base/unicode.hpp"

namespace katari {
namespace {

bool starts_with_drive(std::string_view path) {
    return path.size() > 1 && path[1] == ':';
}

}  // namespace

std::string portable_path(std::string_view path) {
    std::string portable(path);
    std::ranges::replace(portable, '\\', '/');
    const bool is_normal = !portable.starts_with('.') && portable.find("/.") == std::string::npos &&
                           portable.find("//") == std::string::npos;
    return is_normal ? portable : std::filesystem::path(portable).lexically_normal().generic_string();
}

bool stays_inside(std::string_view path) {
    const std::string portable = portable_path(path);
    // Normalising can uncover a drive, as in `./C:/x`, or hide one, as in `C:/../x`.
    const bool has_drive = starts_with_drive(path) || starts_with_drive(portable);
    return !portable.empty() && !portable.starts_with('/') && !has_drive && portable != ".." &&
           !portable.starts_with("../");
}

bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, fold(name.substr(std::min(name.rfind('.'), name.size())))) > 0;
}

bool is_font_file(std::string_view name) {
    return has_extension(name, {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"});
}

bool is_yaml_file(std::string_view name) {
    return has_extension(name, {".yaml", ".yml"});
}

bool is_sound_file(std::string_view name) {
    return has_extension(name, {".ogg", ".opus", ".wav", ".flac", ".mp3"});
}

bool is_po_file(std::string_view name) {
    return has_extension(name, {".po"});
}

bool is_image_file(std::string_view name) {
    return has_extension(name, {".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"});
}

}  // namespace katari
