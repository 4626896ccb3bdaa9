#pragma once

#include <filesystem>

#include "cli/report.hpp"

namespace katari {

struct NewOptions {
    std::filesystem::path folder;
};

/// `katari new`.
Status new_story(const NewOptions& options);

}  // namespace katari
