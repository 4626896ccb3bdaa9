#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace katari {

/// Sets of story states, as decision diagrams. A state gives a code to each level, and a set is a graph in which each
/// path is a state. Equal parts are shared, so sixty flags that may each be true or false take sixty nodes. A path
/// leaves out the levels at code 0, so what has not been set yet, or has been forgotten, takes none.

using Level = std::uint32_t;
using Code = std::uint32_t;
/// Equal sets have the same number. `initial` holds just the state with every level at 0.
enum class States : std::uint32_t { none, initial };

struct Branch {
    Code code = 0;
    States states = States::none;

    bool operator==(const Branch&) const = default;
};

struct Write {
    Level level = 0;
    Code code = 0;
};

/// Thrown from any operation, once the allowance is spent.
struct TooMuchWork {};

class StateSets {
public:
    using LevelTest = std::function<bool(Level)>;

    StateSets();
    StateSets(const StateSets&) = delete;
    StateSets& operator=(const StateSets&) = delete;

    States unite(States a, States b);
    States unite(std::vector<States> parts);
    States subtract(States a, States b);
    States intersect(States a, States b) { return subtract(a, subtract(a, b)); }
    /// Just one of its states.
    States sample(States states);

    /// The part that has each code at `level`.
    std::vector<Branch> split(States states, Level level);
    States write(States states, Write write);
    /// Puts back to 0 each level that `is_forgotten`, of which none is below `deepest`.
    States forget(States states, const LevelTest& is_forgotten, Level deepest);
    /// The part of `from` that comes into `to` by writing and then forgetting.
    States sources(States from, States to, std::optional<Write> write, const LevelTest& is_forgotten);

    /// In units of about one branch looked at. Counting work, not time, gives the same result on every machine.
    std::size_t work() const { return work_; }
    void spend(std::size_t work);
    void allow(std::size_t more) { allowance_ = work_ + more; }

private:
    using Memo = std::unordered_map<std::uint64_t, States>;
    using Parts = std::unordered_map<States, std::vector<Branch>>;
    struct Node {
        Level level;
        std::uint32_t first;
        std::uint32_t count;
    };
    struct SameNode {
        const StateSets* sets;
        std::size_t operator()(States states) const;
        bool operator()(States a, States b) const;
    };
    struct Retreat;

    Level level_of(States states) const { return nodes_[static_cast<std::size_t>(states)].level; }
    std::span<const Branch> own_branches(States states) const;
    std::vector<Branch> branches(States states, Level level);
    States child(States states, Level level, Code code) const;
    States make(Level level, std::vector<Branch> branches);
    States unite_children(const std::vector<Branch>& branches);

    States unite(States a, States b, Memo& memo);
    States subtract(States a, States b, Memo& memo);
    const std::vector<Branch>& split(States states, Level level, Parts& memo);
    template <class Rebuild>
    States rewrite(States states, Level deepest, const Rebuild& rebuild, Memo& memo);
    States sources(States from, States to, bool has_written, Retreat& retreat);

    std::vector<Node> nodes_;
    std::vector<Branch> branches_;
    std::unordered_set<States, SameNode, SameNode> unique_;
    std::size_t work_ = 0;
    std::size_t allowance_ = 0;
};

}  // namespace katari
