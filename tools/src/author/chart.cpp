#include "author/chart.hpp"

#include <set>

#include <fmt/format.h>

#include "base/match.hpp"
#include "base/unicode.hpp"
#include "routes/flow_graph.hpp"

namespace katari {
namespace {

using NodeKind = Chart::Node::Kind;

std::string shortened(std::string_view text) {
    constexpr std::size_t most_cells = 36;
    std::string label = printable(trim(text));
    std::ranges::replace(label, '\n', ' ');
    std::size_t end = 0;
    while (end < label.size() && terminal_width(std::string_view(label).substr(0, end)) < most_cells)
        next_character(label, end);
    return label.substr(0, end) + (end < label.size() ? "…" : "");
}

/// Makes a node for each scene. It then follows the blocks from each node to the next ones, adding choices, junctions
/// and endings as they are met.
class ChartBuilder {
public:
    explicit ChartBuilder(const Story& story)
        : story_(story), flow_(story, {}), is_outermost_(flow_.blocks().size()), is_junction_(flow_.blocks().size()) {}

    Chart chart() {
        for (Index<Scene> scene; scene < story_.scenes.size(); ++scene)
            chart_.nodes.push_back(
                {scene == story_.start ? NodeKind::start : NodeKind::scene, shortened(story_.scope.scenes[scene])});
        find_outermost_blocks();
        find_junctions();
        for (Index<Scene> scene; scene < story_.scenes.size(); ++scene) follow(scene, {scene, {}}, "");
        for (std::size_t nth = 0; nth < forks_.size(); ++nth) {
            const auto [from, block] = forks_[nth];
            if (chart_.nodes[from].kind == NodeKind::choice) {
                follow_options(from, flow_[block].end());
            } else {
                follow_from(from, block, "");
            }
        }
        return std::move(chart_);
    }

private:
    /// Finds the blocks that can be reached with no call open. Returning from one of those ends the story.
    void find_outermost_blocks() {
        for (std::vector<Index<Block>> waiting{FlowGraph::entrance(story_.start)}; !waiting.empty();) {
            const Index<Block> block = waiting.back();
            waiting.pop_back();
            if (is_outermost_[block]) continue;
            is_outermost_[block] = true;
            const bool calls =
                !flow_.is_entrance(block) && std::holds_alternative<step::Call>(story_.at(flow_[block].end()).action);
            waiting.insert(waiting.end(), flow_[block].next.begin(), flow_[block].next.end() - (calls ? 1 : 0));
        }
    }

    /// Finds the blocks where branches meet again and go on to three or more places.
    void find_junctions() {
        constexpr std::size_t many = 3;
        const std::vector<Block>& blocks = flow_.blocks();
        std::vector<std::size_t> ways_in(blocks.size());
        for (const Block& block : blocks) {
            for (const Index<Block> next : block.next) ++ways_in[next];
        }
        // Jumps only go forwards, so what follows a block in its scene is known before it is.
        std::vector<std::set<std::size_t>> ways_on(blocks.size());
        for (std::size_t block = blocks.size(); block-- > story_.scenes.size();) {
            const bool chooses = std::holds_alternative<step::Choose>(story_.at(blocks[block].end()).action);
            std::set<std::size_t>& ways = ways_on[block];
            if (chooses || blocks[block].next.empty()) ways = {block};
            for (const Index<Block> next : chooses ? std::span<const Index<Block>>() : blocks[block].next) {
                if (flow_.is_entrance(next)) ways.insert(next);
                if (ways.size() < many) ways.insert(ways_on[next].begin(), ways_on[next].end());
            }
            is_junction_[block] = ways.size() >= many && ways_in[block] > 1;
            if (is_junction_[block]) ways = {block};
        }
    }

    const step::Say* line_before(Place place) const {
        return place.step > 0 ? std::get_if<step::Say>(&story_.at({place.scene, place.step.previous()}).action)
                              : nullptr;
    }

    std::size_t node(const std::string& key, NodeKind kind, std::string_view label) {
        const auto [entry, is_new] = nodes_.try_emplace(key, chart_.nodes.size());
        if (is_new) chart_.nodes.push_back({kind, shortened(label)});
        return entry->second;
    }

    /// The node of a choice or a junction. A new one is queued in `forks_`, to be followed in its turn.
    std::size_t fork_node(Index<Block> block, NodeKind kind, std::string_view label) {
        const std::size_t count = chart_.nodes.size();
        const std::size_t index = node(fmt::format("fork {}", std::size_t{block}), kind, label);
        if (index == count) forks_.emplace_back(index, block);
        return index;
    }

    std::size_t choice_node(Index<Block> block) {
        const step::Say* line = line_before(flow_[block].end());
        return fork_node(block, NodeKind::choice, line != nullptr ? line->text.readable() : "?");
    }

    std::size_t ending_node(const std::optional<std::string>& name) {
        return node(name ? "end " + *name : "end", NodeKind::ending, name.value_or("The End"));
    }

    void connect(std::size_t from, std::size_t to, const std::string& label, bool is_call = false) {
        const auto [entry, is_new] = arrows_.try_emplace({from, to, is_call}, chart_.arrows.size());
        if (is_new) chart_.arrows.push_back({from, to, is_call});
        std::vector<std::string>& labels = chart_.arrows[entry->second].labels;
        if (!label.empty() && std::ranges::count(labels, label) == 0) labels.push_back(label);
    }

    void follow(std::size_t from, Place start, const std::string& label) {
        follow_from(from, flow_.block_at(start), label);
    }

    /// Draws an arrow from the node `from` to each node that comes first on some way on from `start`.
    void follow_from(std::size_t from, Index<Block> start, const std::string& label) {
        std::set<Index<Block>> seen;
        for (std::vector<Index<Block>> waiting{start}; !waiting.empty();) {
            const Index<Block> block = waiting.back();
            waiting.pop_back();
            if (!seen.insert(block).second) continue;
            if (const std::size_t junction = is_junction_[block] ? fork_node(block, NodeKind::junction, "") : from;
                junction != from) {
                connect(from, junction, label);
                continue;
            }
            const auto go_on = [&] {
                waiting.insert(waiting.end(), flow_[block].next.begin(), flow_[block].next.end());
            };
            match(
                story_.at(flow_[block].end()).action,
                [&](const step::Choose&) { connect(from, choice_node(block), label); },
                [&](const step::Goto& jump) { connect(from, jump.scene, label); },
                [&](const step::End& end) { connect(from, ending_node(end.name), label); },
                [&](const step::Return&) {
                    if (is_outermost_[block]) connect(from, ending_node(std::nullopt), label);
                },
                [&](const step::Call& call) {
                    connect(from, call.scene, label, true);
                    waiting.push_back(flow_[block].next.front());
                },
                [&](const OneOf<step::Jump, step::JumpUnless, step::Set, step::Say, step::Ask> auto&) { go_on(); },
                [&](const step::Direction auto&) { go_on(); });
        }
    }

    void follow_options(std::size_t from, Place place) {
        const auto& choice = std::get<step::Choose>(story_.at(place).action);
        for (const step::Option& option : choice.options) {
            std::string label = shortened(option.text.readable());
            if (option.condition) {
                label += " (if)";
            } else if (option.once) {
                label += " (once)";
            }
            follow(from, {place.scene, option.target}, label);
        }
        const Place after{place.scene, choice.after};
        if (line_before(place) != nullptr && line_before(place)->interruptible) {
            follow(from, after, "(hear them out)");
            return;
        }
        if (choice.timeout != never && !choice.on_timeout) follow(from, after, "(time runs out)");
        if (std::ranges::all_of(choice.options,
                                [](const step::Option& option) { return option.condition || option.once; }))
            follow(from, after, "(nothing on offer)");
    }

    const Story& story_;
    FlowGraph flow_;
    std::vector<bool> is_outermost_;
    std::vector<bool> is_junction_;
    Chart chart_;
    std::map<std::string, std::size_t> nodes_;
    std::map<std::tuple<std::size_t, std::size_t, bool>, std::size_t> arrows_;
    std::vector<std::pair<std::size_t, Index<Block>>> forks_;  ///< The node and the block of each choice and junction.
};

}  // namespace

Chart chart_of(const Story& story) {
    return ChartBuilder(story).chart();
}

}  // namespace katari
