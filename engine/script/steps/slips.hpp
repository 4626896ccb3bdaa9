#pragma once

#include "script/steps/step_table.hpp"
#include "script/yaml/fields.hpp"
#include "story/story.hpp"

/// Valid YAML that its author has probably not meant: a step that would be shown as narration, narration that would be
/// taken for a step, and text that brackets or quotes would cut. Each is reported, since only the author can know.
namespace katari {

/// `- End`, or `- set trust += 1`.
void report_step_as_narration(Node narration, const Story& story);
/// `- Event: Summer Festival`. `head` is the field that makes it a step of this `row`.
void report_narration_as_step(const Field& head, const StepSpec& row);
/// `[Pay 1,000 yen, Leave]`, or `[Well, that is odd.]`. `list` holds steps or options.
void report_split_texts(Node list);

/// How Katari writes a step that another engine calls `word`, which is folded. Nothing if no engine does.
std::optional<std::string_view> hint_for_foreign_step(std::string_view word);

}  // namespace katari
