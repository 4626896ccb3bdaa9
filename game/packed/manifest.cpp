#include "packed/manifest.hpp"

#include "base/files.hpp"
#include "compiled/compiled_story.hpp"
#include "compiled/parts.hpp"
#include "compiled/stored_forms.hpp"
#include "save/json_values.hpp"

namespace katari {

void write_manifest(const Manifest& manifest, const std::filesystem::path& folder) {
    write_file(folder / packed_name::marker, StoredJson{{"format", pack_format()}}.dump() + '\n');
    write_checked(folder / packed_name::manifest, encode(manifest));
}

Manifest read_manifest(const Files& pack) {
    read_json(pack.read(packed_name::marker), packed_name::marker, [](const StoredJson& marker) {
        if (marker.at("format") != pack_format())
            throw Error("this game was packed for another version of its player; pack it again");
    });
    return with_full_paths(decode<Manifest>(read_checked(pack, packed_name::manifest)), pack.folder());
}

Manifest with_full_paths(Manifest manifest, const std::filesystem::path& folder) {
    const auto locate = [&](FontFace& face) { face.file = folder / face.file; };
    for (auto& [query, faces] : manifest.fonts.answers) std::ranges::for_each(faces, locate);
    std::ranges::for_each(manifest.fonts.others, locate);
    for (auto& [name, face] : manifest.story_fonts) locate(face);
    return manifest;
}

std::shared_ptr<Typesetter> packed_typesetter(const Manifest& manifest, std::shared_ptr<FontSource> spare) {
    auto typesetter = std::make_shared<Typesetter>(packed_fonts(manifest.fonts, std::move(spare)));
    for (const auto& [name, face] : manifest.story_fonts) typesetter->fonts().add_story_face(face, name);
    return typesetter;
}

}  // namespace katari
