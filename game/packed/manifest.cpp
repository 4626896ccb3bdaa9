#include "packed/manifest.hpp"

#include "save/json_values.hpp"

namespace katari {
namespace {

/// A pack is made for the player that goes with it, so there is only ever one.
constexpr int pack_format = 1;

StoredJson store_face(const FontFace& face) {
    return {face.file.generic_string(), face.index, face.family, face.weight, face.italic};
}

StoredJson store_faces(const std::vector<FontFace>& faces) {
    StoredJson stored = StoredJson::array();
    for (const FontFace& face : faces) stored.push_back(store_face(face));
    return stored;
}

FontFace restore_face(const StoredJson& stored, const std::filesystem::path& folder) {
    return {folder / stored.at(0).get<std::string>(), stored.at(1), stored.at(2), stored.at(3), stored.at(4)};
}

}  // namespace

std::string write_manifest(const Manifest& manifest) {
    const StoryFiles& files = manifest.files;
    StoredJson stored{{"format", pack_format},
                      {"main", files.main},
                      {"scenes", files.scenes},
                      {"voices", files.voices},
                      {"title", files.fallback_title},
                      {"language_names", manifest.language_names},
                      {"other_fonts", store_faces(manifest.fonts.others)}};
    for (const Locale& locale : files.locales) stored["locales"][locale.language] = locale.file;
    for (const auto& [query, faces] : manifest.fonts.answers) stored["fonts"][query] = store_faces(faces);
    for (const auto& [name, face] : manifest.story_fonts) stored["story_fonts"].push_back({name, store_face(face)});
    return stored.dump(-1, ' ', false, StoredJson::error_handler_t::replace);
}

Manifest read_manifest(std::string_view text, const std::filesystem::path& folder) {
    Manifest manifest;
    read_json(text, packed_name::manifest, [&](StoredJson stored) {
        if (stored.at("format") != pack_format)
            throw Error("this game was packed for another version of its player; pack it again");
        manifest.files = {.folder = folder / packed_name::assets,
                          .main = stored.at("main"),
                          .scenes = stored.at("scenes"),
                          .voices = stored.at("voices"),
                          .fallback_title = stored.at("title")};
        stored.at("language_names").get_to(manifest.language_names);
        for (const auto& [language, file] : stored["locales"].items())
            manifest.files.locales.push_back({language, file});
        for (const auto& [query, faces] : stored["fonts"].items()) {
            for (const StoredJson& face : faces) manifest.fonts.answers[query].push_back(restore_face(face, folder));
        }
        for (const StoredJson& face : stored["other_fonts"])
            manifest.fonts.others.push_back(restore_face(face, folder));
        for (const StoredJson& font : stored["story_fonts"])
            manifest.story_fonts.emplace_back(font.at(0), restore_face(font.at(1), folder));
    });
    return manifest;
}

}  // namespace katari
