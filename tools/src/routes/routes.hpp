#pragma once

#include "story/translation.hpp"

namespace katari {

enum class Reach : std::uint8_t { no_route, unproven, some_route };

struct StepReport {
    Reach reach = Reach::no_route;
    std::uint8_t layouts = 0;  ///< A bit for each `Layout` that it is reached in.
};

struct RouteReport {
    std::vector<Diagnostic> diagnostics;
    std::vector<std::vector<StepReport>> steps;  ///< Scene by scene.
};

/// How much work is done before it settles for some of the states. It is two or three seconds' worth.
inline constexpr std::size_t usual_route_work = 60'000'000;

/// Plays every route of a story that has no errors. `languages` starts with the story's own.
RouteReport check_routes(const Story& story, std::span<const Translation> languages,
                         std::size_t work = usual_route_work);

}  // namespace katari
