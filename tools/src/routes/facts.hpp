#pragma once

#include <limits>

#include "routes/flow_graph.hpp"
#include "routes/state_sets.hpp"

/// Decides what a state must hold, before any is explored. Three reductions keep the sets small:
///
/// - Relevance. A fact is tracked only if it is read by a condition, by `once`, by an expression that may fail, or by
///   an assignment to another tracked fact. The layout is tracked too, for the check that text fits.
/// - Liveness. A fact is forgotten once play is past the last component that reads it. States that differed only in
///   that fact then become one.
/// - Saturation. A number that only has constants added to it, and is only compared with constants, stops at a
///   ceiling just above the largest of them. So a loop that counts has finitely many states.
namespace katari {

/// Something that a play-through remembers: a variable, a scene's visits, an option taken, or the layout.
struct Fact {
    Value initial;
    /// Its level in the sets of states. A fact with none is not tracked, and reads as unknown.
    std::optional<Level> level;
    std::uint32_t last_component = 0;  ///< The last component that reads it, or 0 if none does.
    /// Values from here up behave alike, so they are all held as this one. Infinite if there is no such value.
    double ceiling = -std::numeric_limits<double>::infinity();
    std::vector<Value> constants;  ///< From the expressions that read it. These are the answers worth trying.
};

/// All of a story's facts.
class Facts {
public:
    Facts(const Story& story, const FlowGraph& flow, std::span<const Translation> languages);

    const Fact& variable(std::size_t index) const { return facts_[index]; }
    const Fact& visits(std::size_t scene) const { return facts_[first_visits_ + scene]; }
    const Fact& taken(const step::Option& option) const { return facts_[taken_index(option)]; }
    const Fact& layout() const { return facts_[first_picked_ + story_.scope.options.size()]; }
    /// What a `variable`, `visits` or `picked` term reads.
    const Fact& read_by(const Term& term) const { return facts_[index_of(term)]; }

    /// Whether nothing reads the fact at `level` in `component` or after it.
    bool is_forgotten(Level level, std::uint32_t component) const {
        return by_level_[level]->last_component < component;
    }
    /// The deepest level that is forgotten on the way from one component to another, if any is.
    std::optional<Level> deepest_forgotten(std::uint32_t from, std::uint32_t to) const;

    /// Whether the seed can change a route, through `random` or through text that varies and may fail.
    bool has_chance() const { return has_chance_; }
    /// The first few constants from all the expressions that are followed, as further answers to try.
    const std::vector<Value>& constants() const { return constants_; }
    /// The lasting variables that a play-through can change.
    const std::vector<std::size_t>& carried_over() const { return carried_over_; }

private:
    /// An expression, and where it is evaluated.
    struct Use {
        const Expression* expression;
        std::uint32_t component;
        std::optional<std::size_t> sets;  ///< The variable that it is assigned to, if any.
    };

    std::size_t index_of(const Term& term) const;
    std::size_t taken_index(const step::Option& option) const;
    void gather(const Block& block, std::span<const Translation> languages);
    void gather(const Markup& text, std::uint32_t component, std::span<const Translation> languages);
    void gather(const step::Choose& choice, std::uint32_t component, std::span<const Translation> languages);
    void note_read(std::size_t fact, std::uint32_t component);
    void follow(const Use& use);
    void give_levels();

    const Story& story_;
    std::size_t first_visits_;
    std::size_t first_picked_;
    std::vector<Fact> facts_;  ///< Variables, visits, named options, the layout, and then unnamed options.
    std::unordered_map<const step::Option*, std::size_t> unnamed_options_;
    std::vector<Use> uses_;                                ///< The relevant uses that have yet to be followed.
    std::map<std::size_t, std::vector<Use>> assignments_;  ///< By variable. They become relevant when it does.
    std::vector<const Fact*> by_level_;
    std::multimap<std::uint32_t, Level> by_last_component_;
    std::vector<Value> constants_;
    std::vector<std::size_t> carried_over_;
    bool has_chance_ = false;
};

}  // namespace katari
