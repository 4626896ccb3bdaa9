#pragma once

#include "script/asset_list.hpp"
#include "script/step_keys.hpp"

/// The steps that change what is seen and heard.
namespace katari {

/// Nothing after a fault.
std::optional<Step::Action> read_stage_direction(const StepKeys& step, const Story& story, AssetList& assets);

std::optional<std::uint32_t> read_face(Node name, const Story& story, Index<Speaker> speaker);

/// Reports each `[face]` that `speaker` does not have. `line` starts `shift` bytes into the node's text.
void check_face_tags(const Markup& line, Node node, std::ptrdiff_t shift, const Story& story,
                     std::optional<Index<Speaker>> speaker);

}  // namespace katari
