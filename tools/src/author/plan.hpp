#pragma once

#include <optional>

#include "story/story.hpp"

/// Plans are the tests that an author writes for a story, and that `katari test` plays: a list of picks and answers,
/// with the lines, options and ending expected along the way. This file reads them, and plan_player.hpp plays them.
/// docs/checking.md gives the format.
///
/// The rest of this module writes files for authors: flow charts (chart.hpp), PO files (catalogue.hpp) and the voice
/// sheet (voice_sheet.hpp).
namespace katari {

/// One thing that a plan does or expects.
struct PlanStep {
    enum class Kind : std::uint8_t { line, pick, answer, choice, expect, end };

    Kind kind = Kind::line;
    Position position;
    std::optional<std::string> text;  ///< An `end` may have none.
    std::optional<Index<Speaker>> speaker;
    std::optional<std::size_t> number;  ///< For a pick that is given by position, not by its words.
    std::vector<std::string> options;   ///< What a `choice` expects.
    Expression condition;               ///< What an `expect` expects.
};

/// A play-through that an author has written down, with what should come of it.
struct Plan {
    std::string name;
    std::string file;
    Index<Scene> scene;
    std::string language;
    std::uint64_t seed = 0;
    std::vector<Assignment> first_values;
    std::vector<PlanStep> steps;
};

/// The keys of a plan: those of its steps, and those that say how it starts.
const NameTable& plan_words();

/// Reads the plans in `file`, which is named `name` in messages, and adds its faults to `diagnostics`. Throws `Error`.
std::vector<Plan> read_plans(const Story& story, const std::filesystem::path& file, const std::string& name,
                             std::vector<Diagnostic>& diagnostics);

}  // namespace katari
