#include "story/assets.hpp"

namespace katari {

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
