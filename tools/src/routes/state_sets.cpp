#include "routes/state_sets.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <utility>

#include "base/hash.hpp"

namespace katari {
namespace {

/// The level of the two terminal nodes, `States::none` and `States::initial`.
constexpr Level below_all = std::numeric_limits<Level>::max();
constexpr std::size_t work_of_a_node = 10;

std::uint64_t key_of(States a, States b) {
    return std::uint64_t{static_cast<std::uint32_t>(a)} << 32 | static_cast<std::uint32_t>(b);
}

}  // namespace

/// What stays the same throughout one call of `preimage`.
struct StateSets::PreimageQuery {
    std::optional<Write> write;
    const LevelTest& is_forgotten;
    std::array<Memo, 2> memos;  ///< For above and below the level written.
};

StateSets::StateSets() : nodes_(2, {below_all, 0, 0}), unique_(0, SameNode{this}, SameNode{this}) {}

void StateSets::spend(std::size_t work) {
    work_ += work;
    if (work_ > allowance_) throw TooMuchWork();
}

std::size_t StateSets::SameNode::operator()(States states) const {
    const std::span<const std::byte> bytes = std::as_bytes(sets->own_branches(states));
    return stable_hash({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, sets->level_of(states));
}

bool StateSets::SameNode::operator()(States a, States b) const {
    return sets->level_of(a) == sets->level_of(b) && std::ranges::equal(sets->own_branches(a), sets->own_branches(b));
}

std::span<const Branch> StateSets::own_branches(States states) const {
    const Node& node = nodes_[static_cast<std::size_t>(states)];
    return std::span(branches_).subspan(node.first, node.count);
}

/// The branches of `states` at `level`, which is no deeper than its root. A level that was left out has one, at code 0.
std::vector<Branch> StateSets::branches(States states, Level level) {
    const std::span<const Branch> own = own_branches(states);
    spend(level_of(states) == level ? own.size() + 2 : 2);
    return level_of(states) == level ? std::vector(own.begin(), own.end()) : std::vector<Branch>{{0, states}};
}

States StateSets::child(States states, Level level, Code code) const {
    if (level_of(states) != level) return code == 0 ? states : States::none;
    const std::span<const Branch> own = own_branches(states);
    const auto found = std::ranges::lower_bound(own, code, {}, &Branch::code);
    return found != own.end() && found->code == code ? found->states : States::none;
}

/// The one node with these branches, which are in order of code. It is added if it is new.
States StateSets::make(Level level, std::vector<Branch> branches) {
    std::erase_if(branches, [](Branch branch) { return branch.states == States::none; });
    if (branches.empty()) return States::none;
    if (branches.size() == 1 && branches[0].code == 0) return branches[0].states;
    spend(work_of_a_node);
    nodes_.push_back(
        {level, static_cast<std::uint32_t>(branches_.size()), static_cast<std::uint32_t>(branches.size())});
    branches_.insert(branches_.end(), branches.begin(), branches.end());
    const auto [kept, is_new] = unique_.insert(static_cast<States>(nodes_.size() - 1));
    if (!is_new) {
        branches_.resize(nodes_.back().first);
        nodes_.pop_back();
    }
    return *kept;
}

States StateSets::unite(States a, States b) {
    Memo memo;
    return unite(a, b, memo);
}

/// In pairs, so that many small sets are not each merged into one that keeps growing.
States StateSets::unite(std::vector<States> parts) {
    Memo memo;
    for (std::size_t stride = 1; stride < parts.size(); stride *= 2) {
        for (std::size_t i = 0; i + stride < parts.size(); i += 2 * stride)
            parts[i] = unite(parts[i], parts[i + stride], memo);
    }
    return parts.empty() ? States::none : parts[0];
}

States StateSets::unite_children(const std::vector<Branch>& branches) {
    std::vector<States> children(branches.size());
    std::ranges::transform(branches, children.begin(), &Branch::states);
    return unite(std::move(children));
}

States StateSets::unite(States a, States b, Memo& memo) {
    if (a == States::none || a == b) return b;
    if (b == States::none) return a;
    if (const auto known = memo.find(key_of(a, b)); known != memo.end()) return known->second;
    const Level level = std::min(level_of(a), level_of(b));
    std::vector<Branch> both;
    std::ranges::merge(branches(a, level), branches(b, level), std::back_inserter(both), {}, &Branch::code,
                       &Branch::code);
    // Where both sets have a code, the second branch takes the union. `make` drops the emptied first.
    for (std::size_t i = 1; i < both.size(); ++i) {
        if (both[i].code != both[i - 1].code) continue;
        both[i].states = unite(both[i - 1].states, both[i].states, memo);
        both[i - 1].states = States::none;
    }
    return memo[key_of(a, b)] = make(level, std::move(both));
}

States StateSets::subtract(States a, States b) {
    Memo memo;
    return subtract(a, b, memo);
}

States StateSets::subtract(States a, States b, Memo& memo) {
    if (a == States::none || a == b) return States::none;
    if (b == States::none) return a;
    if (const auto known = memo.find(key_of(a, b)); known != memo.end()) return known->second;
    const Level level = std::min(level_of(a), level_of(b));
    std::vector<Branch> left = branches(a, level);
    for (Branch& branch : left) branch.states = subtract(branch.states, child(b, level, branch.code), memo);
    return memo[key_of(a, b)] = make(level, std::move(left));
}

States StateSets::sample(States states) {
    if (level_of(states) == below_all) return states;
    const Branch last = own_branches(states).back();
    return make(level_of(states), {{last.code, sample(last.states)}});
}

std::vector<Branch> StateSets::split(States states, Level level) {
    Parts memo;
    return states == States::none ? std::vector<Branch>{} : split(states, level, memo);
}

const std::vector<Branch>& StateSets::split(States states, Level level, Parts& memo) {
    if (const auto known = memo.find(states); known != memo.end()) return known->second;
    const Level top = std::min(level_of(states), level);
    if (top == level) {
        std::vector<Branch> parts = branches(states, level);
        for (Branch& part : parts) part.states = make(level, {part});
        return memo[states] = std::move(parts);
    }
    // Split each child, and then put a copy of this node above the parts that share a code.
    std::map<Code, std::vector<Branch>> by_code;
    for (const Branch above : branches(states, top)) {
        const std::vector<Branch>& below = split(above.states, level, memo);
        spend(below.size());
        for (const Branch part : below) by_code[part.code].push_back({above.code, part.states});
    }
    std::vector<Branch> parts;
    parts.reserve(by_code.size());
    for (auto& [code, above] : by_code) parts.push_back({code, make(top, std::move(above))});
    return memo[states] = std::move(parts);
}

/// Replaces each node down to `deepest` with what `rebuild` makes of its level and branches, from the bottom up.
/// `rebuild` sees `deepest` on every path, even where that level was left out.
template <class Rebuild>
States StateSets::rewrite(States states, Level deepest, const Rebuild& rebuild, Memo& memo) {
    if (states == States::none) return states;
    if (const auto known = memo.find(key_of(states, {})); known != memo.end()) return known->second;
    const Level level = std::min(level_of(states), deepest);
    std::vector<Branch> below = branches(states, level);
    if (level < deepest) {
        for (Branch& branch : below) branch.states = rewrite(branch.states, deepest, rebuild, memo);
    }
    return memo[key_of(states, {})] = rebuild(level, std::move(below));
}

States StateSets::write(States states, Write write) {
    const auto rebuild = [&](Level level, std::vector<Branch> below) {
        if (level == write.level) return make(level, {{write.code, unite_children(below)}});
        return make(level, std::move(below));
    };
    Memo memo;
    return rewrite(states, write.level, rebuild, memo);
}

States StateSets::forget(States states, const LevelTest& is_forgotten, Level deepest) {
    const auto rebuild = [&](Level level, std::vector<Branch> below) {
        return is_forgotten(level) ? unite_children(below) : make(level, std::move(below));
    };
    Memo memo;
    return rewrite(states, deepest, rebuild, memo);
}

States StateSets::preimage(States from, States to, std::optional<Write> write, const LevelTest& is_forgotten) {
    PreimageQuery query{write, is_forgotten};
    return preimage(from, to, !write, query);
}

/// Walks down both sets together. Each branch of `from` is matched with the branch of `to` that its code becomes.
States StateSets::preimage(States from, States to, bool has_written, PreimageQuery& query) {
    if (from == States::none || to == States::none) return States::none;
    if (has_written && from == to) return from;
    Memo& memo = query.memos[has_written ? 1 : 0];
    if (const auto known = memo.find(key_of(from, to)); known != memo.end()) return known->second;
    const Write write = has_written ? Write{below_all} : query.write.value_or(Write{});
    const Level level = std::min({level_of(from), level_of(to), write.level});
    std::vector<Branch> kept = branches(from, level);
    for (Branch& branch : kept) {
        Code becomes = level == write.level ? write.code : branch.code;
        if (query.is_forgotten(level)) becomes = 0;
        branch.states = preimage(branch.states, child(to, level, becomes), has_written || level == write.level, query);
    }
    return memo[key_of(from, to)] = make(level, std::move(kept));
}

}  // namespace katari
