#include "routes/flow_graph.hpp"

#include <algorithm>
#include <numeric>

#include "base/match.hpp"
#include "routes/may_fail.hpp"

namespace katari {
namespace {

using Targets = std::vector<Index<Step>>;

/// The steps of its own scene that may come after the one at `at`. Nothing if it only shows something and goes on.
std::optional<Targets> targets_of(const std::vector<Step>& steps, Index<Step> at) {
    using Result = std::optional<Targets>;
    return match(
        steps[at].action,
        [](const step::Choose& choice) {
            Targets targets{choice.after};
            for (const step::Option& option : choice.options) targets.push_back(option.target);
            return Result(targets);
        },
        [](const step::Jump& jump) { return Result(Targets{jump.target}); },
        [&](const step::JumpUnless& jump) {
            return Result(Targets{jump.target, at.next()});
        },
        [&]<class Other>(const Other&) {
            constexpr bool leaves = std::is_same_v<Other, step::Goto> || std::is_same_v<Other, step::Return> ||
                                    std::is_same_v<Other, step::End>;
            constexpr bool acts = std::is_same_v<Other, step::Call> || std::is_same_v<Other, step::Set> ||
                                  std::is_same_v<Other, step::Ask> || std::is_same_v<Other, step::SetLayout>;
            return leaves ? Result(Targets{}) : acts ? Result(Targets{at.next()}) : std::nullopt;
        });
}

bool text_may_fail(const Story& story, const Step& step, std::span<const Translation> languages) {
    return std::ranges::any_of(texts_of(story, step), [&](const Markup* text) {
        return text != nullptr && std::ranges::any_of(languages, [&](const Translation& language) {
                   return may_fail(language.text(*text));
               });
    });
}

}  // namespace

FlowGraph::FlowGraph(const Story& story, std::span<const Translation> languages) : story_(story) {
    for (Index<Scene> scene; scene < story.scenes.size(); ++scene) blocks_.push_back({{scene, {}}});
    for (Index<Scene> scene; scene < story.scenes.size(); ++scene) add_blocks(scene, languages);
    for (Index<Block> index; index < blocks_.size(); ++index) {
        Block& block = blocks_[index];
        const Index<Scene> scene = block.first.scene;
        const Step::Action& action = story.at(block.end()).action;
        const Targets targets =
            is_entrance(index) ? Targets(1)
                               : targets_of(story.scenes[scene].steps, block.last).value_or(Targets{block.last.next()});
        for (const Index<Step> target : targets) block.next.push_back(block_at({scene, target}));
        if (is_entrance(index)) continue;
        if (const auto* jump = std::get_if<step::Goto>(&action)) block.next.push_back(entrance(jump->scene));
        if (const auto* call = std::get_if<step::Call>(&action)) block.next.push_back(entrance(call->scene));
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
        const std::optional<Targets> targets = targets_of(steps, at);
        if (targets || text_may_fail(story_, steps[at], languages)) starts[at.next()] = true;
        for (const Index<Step> target : targets.value_or(Targets{})) starts[target] = true;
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
