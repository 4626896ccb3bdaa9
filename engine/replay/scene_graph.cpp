#include "replay/scene_graph.hpp"

#include <deque>

#include "story/step_queries.hpp"

namespace katari {

SceneGraph::SceneGraph(const Story& story) : edges_(story.scenes.size()) {
    for (Place place; place.scene < story.scenes.size(); ++place.scene) {
        for (place.step = {}; place.step < story.scenes[place.scene].steps.size(); ++place.step) {
            const Step& step = story.at(place);
            if (const auto entered = scene_entered(step))
                edges_[place.scene].push_back({place, *entered, std::holds_alternative<step::Call>(step.action)});
        }
    }
}

std::vector<Place> SceneGraph::calls() const {
    std::vector<Place> places;
    for (const std::vector<Edge>& edges : edges_) {
        for (const Edge& edge : edges) {
            if (edge.is_call) places.push_back(edge.place);
        }
    }
    return places;
}

std::optional<std::vector<Place>> SceneGraph::calls_between(Index<Scene> from, Index<Scene> to) const {
    const std::vector<Arrival>& arrivals = arrivals_from(from);
    if (!arrivals[to].is_reached) return std::nullopt;
    std::vector<Place> calls;
    for (const Edge* edge = arrivals[to].by; edge != nullptr; edge = arrivals[edge->place.scene].by) {
        if (edge->is_call) calls.insert(calls.begin(), edge->place);
    }
    return calls;
}

/// A breadth-first search in which a `goto` costs nothing.
const std::vector<SceneGraph::Arrival>& SceneGraph::arrivals_from(Index<Scene> from) const {
    const auto [known, is_new] = searched_.try_emplace(from, edges_.size());
    std::vector<Arrival>& arrivals = known->second;
    std::deque<std::pair<Index<Scene>, const Edge*>> queue;
    if (is_new) queue.emplace_back(from, nullptr);
    while (!queue.empty()) {
        const auto [scene, by] = queue.front();
        queue.pop_front();
        if (arrivals[scene].is_reached) continue;
        arrivals[scene] = {true, by};
        for (const Edge& edge : edges_[scene])
            queue.insert(edge.is_call ? queue.end() : queue.begin(), {edge.to, &edge});
    }
    return arrivals;
}

}  // namespace katari
