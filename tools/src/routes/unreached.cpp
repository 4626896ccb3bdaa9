#include "routes/unreached.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/require.hpp"

namespace katari {
namespace {

std::string_view noun_for(Landmark::Kind kind) {
    switch (kind) {
        case Landmark::Kind::line: return "line";
        case Landmark::Kind::choice: return "choice";
        case Landmark::Kind::option: return "option";
        case Landmark::Kind::call: return "call";
        case Landmark::Kind::question: return "question";
    }
    return {};
}

Diagnostic unreached(Reach reach, std::string_view code, const Scene& scene, Position position, std::string_view what,
                     std::string hint) {
    if (reach == Reach::no_route)
        return {Severity::warning, code, scene.file, position, fmt::format("no route reaches {}", what),
                std::move(hint)};
    return {Severity::note, "unproven", scene.file, position,
            fmt::format("no route was found to {}, but there may be one", what)};
}

void report_stretches(const Scene& scene, std::string_view name, const std::vector<Reach>& reach,
                      std::vector<Diagnostic>& found) {
    if (reach.front() == Reach::no_route) {
        found.push_back(unreached(Reach::no_route, "unreachable", scene, scene.steps.front().position,
                                  "the scene " + code_span(name), "Lead to it with `goto` or `call`, or remove it."));
        return;
    }
    for (auto first = scene.landmarks.begin(), end = first; first != scene.landmarks.end(); first = end) {
        const Reach state = reach[first->step];
        end =
            std::find_if(first, scene.landmarks.end(), [&](const Landmark& each) { return reach[each.step] != state; });
        if (state == Reach::some_route) continue;
        const auto lines =
            std::count_if(first + 1, end, [](const Landmark& each) { return each.kind == Landmark::Kind::line; });
        const std::string what =
            fmt::format("this {}{}", noun_for(first->kind),
                        lines > 0 ? fmt::format(", or the {} after it", counted(lines, "line")) : "");
        found.push_back(unreached(state, "unreachable", scene, position_of(scene, *first), what,
                                  "Look at the conditions and jumps that lead here."));
    }
}

}  // namespace

std::vector<Diagnostic> report_unreached(const Story& story, const std::vector<std::vector<Reach>>& reach) {
    KATARI_REQUIRE(reach.size() == story.scenes.size());
    std::vector<Diagnostic> found;
    std::map<std::string_view, Reach> endings;
    for (std::size_t scene = 0; scene < story.scenes.size(); ++scene) {
        const std::vector<Step>& steps = story.scenes[scene].steps;
        report_stretches(story.scenes[scene], story.scope.scenes[scene], reach[scene], found);
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const auto* end = std::get_if<step::End>(&steps[step].action);
            if (end != nullptr && end->name) endings[*end->name] = best_reach(endings[*end->name], reach[scene][step]);
        }
    }
    for (const auto& [name, place] : story.endings) {
        if (endings[name] == Reach::some_route) continue;
        found.push_back(unreached(endings[name], "unreachable-ending", story.scenes[place.scene],
                                  story.at(place).position, "the ending " + code_span(name),
                                  "Look at the conditions and jumps that lead here."));
    }
    return found;
}

}  // namespace katari
