#pragma once

#include "story/translation.hpp"

namespace katari {

/// A row for each line, in the order of the story, as CSV that a spreadsheet opens as text.
std::string voice_sheet(const Story& story, const Translation& translation);

}  // namespace katari
