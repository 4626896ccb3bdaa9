#pragma once

#include <limits>

#include "routes/flow.hpp"
#include "routes/state_sets.hpp"

namespace katari {

/// Something that a play-through remembers: a variable, a scene's visits, an option taken, or the layout.
struct Fact {
    Value initial;
    /// Where it is in a set of states. With none, nothing that matters depends on it.
    std::optional<Level> level;
    std::uint32_t last_stage = 0;  ///< The last at which it is read. After that it is forgotten.
    /// For a number that only grows and is only compared with constants: from here up, its values behave alike.
    double ceiling = -std::numeric_limits<double>::infinity();
    std::vector<Value> constants;  ///< Those that it meets, which are the answers worth trying.
};

/// Works out which facts can change a route or make it fail, and for how long.
class Facts {
public:
    Facts(const Story& story, const Flow& flow, std::span<const Translation> languages);

    const Fact& variable(std::size_t index) const { return facts_[index]; }
    const Fact& visits(std::size_t scene) const { return facts_[first_visits_ + scene]; }
    const Fact& taken(const step::Option& option) const { return facts_[taken_index(option)]; }
    const Fact& layout() const { return facts_[first_picked_ + story_.scope.options.size()]; }
    /// What a `variable`, `visits` or `picked` term reads.
    const Fact& read_by(const Term& term) const { return facts_[index_of(term)]; }

    bool is_forgotten(Level level, std::uint32_t stage) const { return by_level_[level]->last_stage < stage; }
    /// The deepest level that is forgotten on the way from one stage to another, if any is.
    std::optional<Level> deepest_forgotten(std::uint32_t from, std::uint32_t to) const;

    bool has_chance() const { return has_chance_; }
    /// Some of the constants in all that matters.
    const std::vector<Value>& constants() const { return constants_; }
    /// The lasting variables that a play-through can change.
    const std::vector<std::size_t>& carried_over() const { return carried_over_; }

private:
    struct Use {
        const Expression* expression;
        std::uint32_t stage;
        std::optional<std::size_t> sets;
    };

    std::size_t index_of(const Term& term) const;
    std::size_t taken_index(const step::Option& option) const;
    void gather(const Block& block, std::span<const Translation> languages);
    void gather(const Markup& text, std::uint32_t stage, std::span<const Translation> languages);
    void gather(const step::Choose& choice, std::uint32_t stage, std::span<const Translation> languages);
    void note_read(std::size_t fact, std::uint32_t stage);
    void follow(const Use& use);
    void give_levels();

    const Story& story_;
    std::size_t first_visits_;
    std::size_t first_picked_;
    std::vector<Fact> facts_;
    std::unordered_map<const step::Option*, std::size_t> unnamed_options_;
    std::vector<Use> uses_;                                ///< That matter, and have yet to be followed.
    std::map<std::size_t, std::vector<Use>> assignments_;  ///< That will matter if their variables do.
    std::vector<const Fact*> by_level_;
    std::multimap<std::uint32_t, Level> by_last_stage_;
    std::vector<Value> constants_;
    std::vector<std::size_t> carried_over_;
    bool has_chance_ = false;
};

}  // namespace katari
