#include "routes/flow_graph.hpp"

#include <algorithm>
#include <numeric>

#include "routes/may_fail.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

using Targets = std::vector<Index<Step>>;

/// Whether the step moves play, or changes anything that routes keep track of. The others only show something.
bool ends_a_block(const Step& step) {
    return match(
        step.action,  //
        [](const step::Control auto&) { return true; }, [](const OneOf<step::Choose, step::Ask> auto&) { return true; },
        [](const step::Say&) { return false; }, [](const step::SetLayout&) { return true; },
        [](const step::Direction auto&) { return false; });
}

bool text_may_fail(const Story& story, const Step& step, std::span<const Translation> languages) {
    return std::ranges::any_of(texts_shown(story, step), [&](const Markup* text) {
        return std::ranges::any_of(languages,
                                   [&](const Translation& language) { return may_fail(language.text(*text)); });
    });
}

}  // namespace

FlowGraph::FlowGraph(const Story& story, std::span<const Translation> languages) : story_(story) {
    for (Index<Scene> scene; scene < story.scenes.size(); ++scene) blocks_.push_back({{scene, {}}});
    for (Index<Scene> scene; scene < story.scenes.size(); ++scene) add_blocks(scene, languages);
    for (Index<Block> index; index < blocks_.size(); ++index) {
        Block& block = blocks_[index];
        const Index<Scene> scene = block.first.scene;
        const Targets targets = is_entrance(index) ? Targets(1) : successors(story.scenes[scene], block.last);
        for (const Index<Step> target : targets) block.next.push_back(block_at({scene, target}));
        if (is_entrance(index)) continue;
        if (const auto entered = scene_entered(story.at(block.end()))) block.next.push_back(entrance(*entered));
    }
    order();
}

void FlowGraph::add_blocks(Index<Scene> scene, std::span<const Translation> languages) {
    const std::vector<Step>& steps = story_.scenes[scene].steps;
    std::vector<bool> starts(steps.size() + 1);
    starts[0] = true;
    // Jumps only go forwards, so each start is known by the time it is reached.
    for (Index<Step> at; at < steps.size(); ++at) {
        if (starts[at]) blocks_.push_back({{scene, at}});
        blocks_.back().last = at;
        if (!ends_a_block(steps[at]) && !text_may_fail(story_, steps[at], languages)) continue;
        starts[at.next()] = true;
        for (const Index<Step> target : successors(story_.scenes[scene], at)) starts[target] = true;
    }
}

Index<Block> FlowGraph::block_at(Place place) const {
    const auto after =
        std::partition_point(blocks_.begin() + std::ssize(story_.scenes), blocks_.end(), [place](const Block& block) {
            return block.first.scene != place.scene ? block.first.scene < place.scene : block.first.step <= place.step;
        });
    return Index<Block>(after - blocks_.begin() - 1);
}

/// All blocks, in the order that a depth-first search finishes them. The search begins at the start of the story.
std::vector<Index<Block>> FlowGraph::postorder() const {
    std::vector<Index<Block>> finished;
    std::vector<bool> seen(blocks_.size());
    std::vector<std::pair<Index<Block>, std::size_t>> path;  // With how many of each one's successors are followed.
    const auto visit = [&](Index<Block> block) {
        if (!seen[block]) path.emplace_back(block, 0);
        seen[block] = true;
    };
    const auto search_from = [&](Index<Block> root) {
        visit(root);
        while (!path.empty()) {
            auto& [block, followed] = path.back();
            if (followed < blocks_[block].next.size()) {
                const Index<Block> next = blocks_[block].next[followed];
                ++followed;
                visit(next);
            } else {
                finished.push_back(block);
                path.pop_back();
            }
        }
    };
    search_from(entrance(story_.start));
    for (Index<Block> block; block < blocks_.size(); ++block) search_from(block);
    return finished;
}

/// Sets each block's `component`, `rank` and `in_loop`. Kosaraju's algorithm finds components in topological order.
void FlowGraph::order() {
    std::vector<std::vector<Index<Block>>> before(blocks_.size());
    for (Index<Block> block; block < blocks_.size(); ++block) {
        for (const Index<Block> next : blocks_[block].next) before[next].push_back(block);
    }
    std::vector<Index<Block>> sequence = postorder();
    std::ranges::reverse(sequence);
    std::uint32_t components = 0;
    for (const Index<Block> root : sequence) {
        if (blocks_[root].component != 0) continue;
        blocks_[root].component = ++components;
        std::vector<Index<Block>> members{root};
        for (std::size_t nth = 0; nth < members.size(); ++nth) {
            for (const Index<Block> earlier : before[members[nth]]) {
                if (blocks_[earlier].component != 0) continue;
                blocks_[earlier].component = components;
                members.push_back(earlier);
            }
        }
        for (const Index<Block> member : members) blocks_[member].in_loop = members.size() > 1;
    }
    std::ranges::stable_sort(sequence, {}, [this](Index<Block> block) { return blocks_[block].component; });
    for (std::uint32_t rank = 0; rank < sequence.size(); ++rank) blocks_[sequence[rank]].rank = rank;
}

std::vector<bool> FlowGraph::reachable_from(std::vector<Index<Block>> starts) const {
    std::vector<bool> follows(blocks_.size());
    while (!starts.empty()) {
        const Index<Block> block = starts.back();
        starts.pop_back();
        if (!follows[block]) starts.insert(starts.end(), blocks_[block].next.begin(), blocks_[block].next.end());
        follows[block] = true;
    }
    return follows;
}

}  // namespace katari
