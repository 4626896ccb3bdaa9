#pragma once

#include "cli/report.hpp"
#include "game/decisions.hpp"
#include "game/opening.hpp"

namespace katari {

struct RunOptions {
    std::filesystem::path story;
    Opening opening;
    Decisions decisions;
    std::optional<std::size_t> lines;
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> load;
    Format format = Format::text;
};

/// `katari run`.
Status run(const RunOptions& options);

}  // namespace katari
