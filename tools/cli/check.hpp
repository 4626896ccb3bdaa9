#pragma once

#include "cli/report.hpp"

namespace katari {

struct CheckOptions {
    std::filesystem::path story;
    bool fix = false;
    Format format = Format::text;
};

/// `katari check`.
Status check(const CheckOptions& options);

}  // namespace katari
