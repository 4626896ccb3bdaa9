#pragma once

#include <filesystem>
#include <optional>

#include "cli/report.hpp"

namespace katari {

struct GraphOptions {
    std::filesystem::path story;
    std::optional<std::filesystem::path> output;
    std::string format;  ///< If empty, the output's extension decides.
};

/// `katari graph`.
Status graph(const GraphOptions& options);

}  // namespace katari
