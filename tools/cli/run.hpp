#pragma once

#include "cli/report.hpp"
#include "game/opening.hpp"

namespace katari {

struct RunOptions {
    std::filesystem::path story;
    Opening opening;
    std::vector<std::size_t> picks;  ///< From 1; 0 lets a timed choice run out.
    std::vector<std::string> answers;
    std::optional<std::size_t> lines;
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> load;
    Format format = Format::text;
};

/// `katari run`.
Status run(const RunOptions& options);

}  // namespace katari
