#pragma once

#include "script/steps/scene_compiler.hpp"
#include "script/steps/step_reader.hpp"

namespace katari {

/// Adds a `Choose` step for the options in `list`, and after it the steps of each. `what` names the list in messages.
Index<Step> compile_options(Node key, Node list, std::string_view what, SceneCompiler& scene);

/// The `id` of a line or an option, which is noted so that repeats are found. Empty if there is none.
std::string_view read_id(const Argument& id, SceneCompiler& scene);

void add_goto(Node name, SceneCompiler& scene);

}  // namespace katari
