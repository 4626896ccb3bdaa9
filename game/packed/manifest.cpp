#include "packed/manifest.hpp"

#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/platform.hpp"
#include "compiled/compiled_story.hpp"
#include "compiled/parts.hpp"
#include "compiled/stored_forms.hpp"
#include "save/json_values.hpp"
#include "vfs/disk_files.hpp"

namespace katari {

namespace {

void require_this_format(const Files& pack) {
    const StoredJson marker = StoredJson::parse(read_or_refuse(pack, packed_name::marker), nullptr, false);
    if (!marker.is_object()) refuse_altered(packed_name::marker);
    if (marker.value("format", StoredJson()) != pack_format())
        throw Error("this game was packed for another version of its player; pack it again");
}

}  // namespace

void write_manifest(Manifest manifest, const std::filesystem::path& folder) {
    const DiskFiles pack(folder);
    std::vector<std::string> files = pack.list(packed_name::fonts, Files::all);
    files.emplace_back(compiled_index_file);
    for (const std::string& file : files) manifest.checksums[file] = stable_hash(pack.read(file));
    write_file(folder / packed_name::marker, StoredJson{{"format", pack_format()}}.dump() + '\n');
    write_checked(folder / packed_name::manifest, encode(manifest));
}

Manifest read_manifest(const Files& pack) {
    require_this_format(pack);
    auto manifest = decode<Manifest>(read_checked(pack, packed_name::manifest));
    for (const auto& [file, checksum] : manifest.checksums) {
        // A browser fetches a font only if some text needs it.
        const bool is_at_hand = !is_web || file == compiled_index_file;
        if (is_at_hand && stable_hash(read_or_refuse(pack, file)) != checksum) refuse_altered(file);
    }
    return with_full_paths(std::move(manifest), pack.folder());
}

Manifest with_full_paths(Manifest manifest, const std::filesystem::path& folder) {
    const auto locate = [&](FontFace& face) { face.file = folder / face.file; };
    for (auto& [query, faces] : manifest.fonts.answers) std::ranges::for_each(faces, locate);
    std::ranges::for_each(manifest.fonts.others, locate);
    for (StoryFace& story : manifest.story_fonts) locate(story.face);
    return manifest;
}

std::shared_ptr<Typesetter> packed_typesetter(const Manifest& manifest, std::shared_ptr<FontSource> spare) {
    auto typesetter = std::make_shared<Typesetter>(packed_fonts(manifest.fonts, std::move(spare)));
    for (const StoryFace& face : manifest.story_fonts) typesetter->fonts().add_story_face(face);
    return typesetter;
}

}  // namespace katari
