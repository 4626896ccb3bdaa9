#pragma once

#include <filesystem>

#include "cli/report.hpp"

namespace katari {

struct TestOptions {
    std::filesystem::path story;
    std::vector<std::filesystem::path> plans;  ///< With none, all under the story's tests/.
    Format format = Format::text;
};

/// `katari test`.
Status test_story(const TestOptions& options);

}  // namespace katari
