#pragma once

#include "script/asset_list.hpp"
#include "script/step_keys.hpp"

/// The steps that change what is seen and heard.
namespace katari {

/// The words that a key such as `with` takes, in the order of their enumeration. None for other keys.
const NameTable& words_for(const std::string& key);

/// Nothing after a fault.
std::optional<Step::Action> read_stage_direction(const StepKeys& step, const Story& story, AssetList& assets);

std::optional<std::uint32_t> read_face(Node name, const Story& story, Index<Speaker> speaker);

/// A fault for each `[face]` that `speaker` does not have.
std::vector<Fault> find_unknown_faces(const Markup& line, const Story& story, std::optional<Index<Speaker>> speaker);

}  // namespace katari
