#include "story/assets.hpp"

#include <algorithm>

#include "base/fetch.hpp"
#include "base/unicode.hpp"

namespace katari {

std::string portable_path(std::string_view path) {
    std::string portable(path);
    std::ranges::replace(portable, '\\', '/');
    const bool is_normal = !portable.starts_with('.') && portable.find("/.") == std::string::npos &&
                           portable.find("//") == std::string::npos;
    return is_normal ? portable : std::filesystem::path(portable).lexically_normal().generic_string();
}

std::optional<std::filesystem::path> locate_asset(const std::filesystem::path& folder, std::string_view path) {
    // These are refused even when they lead inside, since they would not on a player's machine.
    const std::filesystem::path relative = portable_path(path);
    const bool has_drive = path.size() > 1 && path[1] == ':';
    if (relative.empty() || relative.has_root_path() || has_drive || *relative.begin() == "..") return std::nullopt;

    // Only a link can lead out, and looking for one costs a fraction of resolving the whole path.
    std::error_code error;
    std::filesystem::path reached = folder;
    const auto is_link = [&](const std::filesystem::path& part) {
        return std::filesystem::is_symlink(reached /= part, error);
    };
    if (std::none_of(relative.begin(), relative.end(), is_link)) return reached;
    const std::filesystem::path real = std::filesystem::weakly_canonical(folder / relative, error);
    if (error) return folder / relative;  // Such as a loop of links, which cannot be opened either.
    const std::filesystem::path within = real.lexically_relative(folder);
    return within.empty() || *within.begin() == ".." ? std::nullopt : std::optional(real);
}

std::filesystem::path asset_file(const std::filesystem::path& folder, std::string_view path) {
    if (auto file = locate_asset(folder, path)) return fetch_now(*file), std::move(*file);
    throw Error(code_span(path) + " is outside the story's folder");
}

bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, fold(name.substr(std::min(name.rfind('.'), name.size())))) > 0;
}

bool is_font_file(std::string_view name) {
    return has_extension(name, {".ttf", ".otf", ".ttc", ".otc"});
}

std::vector<Asset> files_named_by(const Tag& tag) {
    if (tag.kind == TagKind::sound) return {{Asset::Kind::sound, tag.text()}};
    if (tag.kind == TagKind::icon) return {{Asset::Kind::image, tag.text()}};
    std::vector<Asset> fonts;
    for (const std::string& name : split_list(tag.kind == TagKind::font ? tag.text() : std::string_view())) {
        if (is_font_file(name)) fonts.push_back({Asset::Kind::font, name});
    }
    return fonts;
}

}  // namespace katari
