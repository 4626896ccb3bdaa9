#include "script/steps/faces.hpp"

#include <fmt/format.h>

#include "script/yaml/fields.hpp"

namespace katari {
namespace {

Fault unknown_face(std::string_view name, const Story& story, Index<Speaker> speaker) {
    const NameTable& faces = story.speakers[speaker].face_names;
    return {"unknown-face", 0, fmt::format("{} has no face {}", code_span(story.speaker_ids[speaker]), code_span(name)),
            faces.suggest(name, faces.size() == 0 ? "Give them `faces` under `speakers`."
                                                  : fmt::format("Use {}.", faces.listed()))};
}

}  // namespace

std::optional<std::uint32_t> read_face(Node name, const Story& story, Index<Speaker> speaker) {
    if (!read_text(name, "`face`")) return std::nullopt;
    const auto face = story.speakers[speaker].face_names.find(name.text());
    if (!face) name.report({unknown_face(name.text(), story, speaker)});
    return face;
}

std::vector<Fault> find_unknown_faces(const Markup& line, const Story& story, std::optional<Index<Speaker>> speaker) {
    std::vector<Fault> faults;
    for (const Mark& mark : line.marks) {
        const Tag* tag = mark.tag();
        if (tag == nullptr || tag->kind != TagKind::face ||
            (speaker && story.speakers[*speaker].face_names.find(tag->text())))
            continue;
        faults.push_back(speaker ? unknown_face(tag->text(), story, *speaker)
                                 : Fault{"unknown-face", 0, "narration has no face", "Use `show` with a `face`."});
        faults.back().offset = mark.source_offset;
    }
    return faults;
}

}  // namespace katari
