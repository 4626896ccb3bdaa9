#pragma once

#include <optional>

#include "story/story.hpp"

namespace katari {

/// One thing that a plan does or expects.
struct PlanStep {
    enum class Kind : std::uint8_t { line, pick, answer, choice, expect, end };

    Kind kind = Kind::line;
    Position position;
    std::optional<std::string> text;  ///< An `end` may have none.
    std::optional<Index<Speaker>> speaker;
    std::optional<std::size_t> number;  ///< Of a pick that is not by its words.
    std::vector<std::string> options;
    Expression condition;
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

/// In the order of `PlanStep::Kind`, and then those that say how a plan starts.
const NameTable& plan_words();

/// Reads the plans in `file`, which is named `name` in messages, and adds its faults to `diagnostics`. Throws `Error`.
std::vector<Plan> read_plans(const Story& story, const std::filesystem::path& file, const std::string& name,
                             std::vector<Diagnostic>& diagnostics);

}  // namespace katari
