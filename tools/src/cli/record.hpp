#pragma once

#include "cli/report.hpp"
#include "film/recorder.hpp"

namespace katari {

struct RecordOptions {
    std::filesystem::path story;
    StartOptions start;
    Decisions decisions;
    std::optional<std::size_t> lines;
    std::vector<std::string> settings;
    Recording recording;
};

/// `katari record`.
Status record(const RecordOptions& options);

}  // namespace katari
