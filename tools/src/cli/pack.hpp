#pragma once

#include <filesystem>

#include "cli/report.hpp"

namespace katari {

struct PackOptions {
    std::filesystem::path story;
    std::string target;
    std::filesystem::path output;
};

/// `katari pack`.
Status pack(const PackOptions& options);

}  // namespace katari
