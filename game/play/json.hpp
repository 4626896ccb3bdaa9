#pragma once

#include "base/time.hpp"
#include "playback/events.hpp"

/// The one-object-a-line output that docs/commands.md promises to scripts. Each line has no line break.
namespace katari {

struct TraceStamp {
    Seconds time;
    std::uint64_t frame = 0;
};

std::string to_json(const Event& event, std::optional<TraceStamp> stamp = std::nullopt);
std::string to_json(const Diagnostic& diagnostic);

}  // namespace katari
