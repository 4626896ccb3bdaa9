#pragma once

#include "script/steps/step_table.hpp"

/// Writes what authors read about steps from the step table, so that none of it can drift from the loader. The results
/// are committed; a test compares them, and rewrites them when KATARI_ACCEPT is set.
namespace katari {

/// The JSON Schema of a file of scenes, which is committed as content/schema/scenes.json.
std::string scenes_schema();

/// A page of the manual, with the rows between each `<!-- table: NAME -->` and `<!-- end -->` written afresh.
/// Throws `Error` for an unknown name.
std::string with_step_tables(std::string page);

}  // namespace katari
