#pragma once

#include "cli/report.hpp"
#include "play/decisions.hpp"
#include "play/start_options.hpp"

namespace katari {

struct RunOptions {
    std::filesystem::path story;
    StartOptions start;
    Decisions decisions;
    std::optional<std::size_t> lines;
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> load;
    Format format = Format::text;
};

/// `katari run`.
Status run(const RunOptions& options);

}  // namespace katari
