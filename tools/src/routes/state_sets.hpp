#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

/// Sets of story states, as multi-valued, zero-suppressed decision diagrams. This file knows nothing of stories.
///
/// A state gives a code to each level; the route checker gives each fact a level, and each of its values a code. A set
/// is a graph in which each path from the root is one state: a node tests one level, and has a branch for each code
/// that occurs there. Level 0 is at the top. Equal subgraphs are stored once, so the 2^60 states of sixty independent
/// flags take sixty nodes. A node whose only branch is code 0 is left out, so a fact that has not been set yet, or has
/// been forgotten, takes no room.
namespace katari {

using Level = std::uint32_t;
using Code = std::uint32_t;
/// A handle to a set in a `StateSets`. Equal sets have equal handles. `none` is the empty set, and `initial` holds just
/// the state with every level at code 0.
enum class States : std::uint32_t { none, initial };

/// The states that go with one code of a level.
struct Branch {
    Code code = 0;
    States states = States::none;

    bool operator==(const Branch&) const = default;
};

/// An assignment of a code to a level.
struct Write {
    Level level = 0;
    Code code = 0;
};

/// Thrown from any operation on sets, once the work given to `StateSets::allow` is spent.
struct TooMuchWork {};

/// Owns the nodes of all sets. A set never changes, and nothing is freed until this is destroyed.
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
    /// A set of just one of the states, or the empty set if there are none.
    States sample(States states);

    /// Partitions `states` by their code at `level`, in order of code.
    std::vector<Branch> split(States states, Level level);
    /// The states after `write` has been made in each.
    States write(States states, Write write);
    /// Resets to code 0 each level that `is_forgotten`, which merges states that differ only there. No such level may
    /// be below `deepest`.
    States forget(States states, const LevelTest& is_forgotten, Level deepest);
    /// The states of `from` that end up in `to`, once `write` is made and levels are forgotten.
    States preimage(States from, States to, std::optional<Write> write, const LevelTest& is_forgotten);

    /// The work done so far, in units of about one branch looked at. Counting work, not time, gives the same result on
    /// every machine.
    std::size_t work() const { return work_; }
    /// Counts work, and throws `TooMuchWork` if that passes the allowance.
    void spend(std::size_t work);
    /// Allows `more` work from now on, in place of whatever was left.
    void allow(std::size_t more) { allowance_ = work_ + more; }

private:
    using Memo = std::unordered_map<std::uint64_t, States>;
    using Parts = std::unordered_map<States, std::vector<Branch>>;
    struct Node {
        Level level;
        std::uint32_t first;  ///< Its branches are `count` entries of `branches_`, from here.
        std::uint32_t count;
    };
    /// Hashes and compares nodes by their contents, so that `unique_` holds each once.
    struct SameNode {
        const StateSets* sets;
        std::size_t operator()(States states) const;
        bool operator()(States a, States b) const;
    };
    struct PreimageQuery;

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
    States preimage(States from, States to, bool has_written, PreimageQuery& query);

    std::vector<Node> nodes_;
    std::vector<Branch> branches_;
    std::unordered_set<States, SameNode, SameNode> unique_;
    std::size_t work_ = 0;
    std::size_t allowance_ = 0;
};

}  // namespace katari
