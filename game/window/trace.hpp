#pragma once

#include <filesystem>
#include <fstream>

#include "play/json.hpp"

namespace katari {

/// Writes events to a file as they happen, for scripts that watch a window from outside.
class Trace {
public:
    /// Throws `Error`.
    explicit Trace(const std::filesystem::path& file);

    void write(const Event& event, TraceStamp stamp);

private:
    std::ofstream file_;
};

}  // namespace katari
