#pragma once

#include "script/yaml/document.hpp"
#include "story/story.hpp"

namespace katari {

/// Which of the speaker's faces `name` is. Nothing, after a report, if they have no such face.
std::optional<std::uint32_t> read_face(Node name, const Story& story, Index<Speaker> speaker);

/// A fault for each `[face]` that `speaker` does not have.
std::vector<Fault> find_unknown_faces(const Markup& line, const Story& story, std::optional<Index<Speaker>> speaker);

}  // namespace katari
