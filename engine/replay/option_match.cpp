#include "replay/option_match.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "story/director.hpp"
#include "story/matching/fingerprint.hpp"
#include "story/matching/likeness.hpp"

namespace katari {
namespace {

/// How many of the things that come after a pick are compared.
constexpr std::size_t reach = 8;
constexpr double close_likeness = 0.8;

/// Something that taking an option leads to.
struct Consequence {
    MatchKey key = 0;
    std::uint32_t fingerprint = 0;
    bool is_line = false;
    bool is_its_own = false;  ///< No other option leads there.
};

std::u32string letters_and_digits(std::string_view text) {
    std::u32string letters = to_utf32(text);
    std::erase_if(letters, [](char32_t character) { return !is_letter(character) && !is_digit(character); });
    return letters;
}

class OptionMatcher {
public:
    OptionMatcher(const RouteIndex& index, EntryNumber decision, Place place)
        : index_(index),
          story_(index.story()),
          decision_(decision),
          pick_(index[decision].pick()),
          place_(place),
          scene_(place.scene),
          choice_(*choice_at(story_, place)),
          is_unchanged_(story_.at(place).fingerprint == index[decision].fingerprint),
          is_same_choice_(shares_an_option(index, decision, place) ||
                          sides_in_common(choice_.context, pick_.context) > 0) {}

    std::vector<std::uint32_t> match() const {
        if (pick_.id != 0) {
            if (auto same = options_where([&](std::uint32_t option) { return at(option).identity == pick_.id; });
                !same.empty())
                return same;
        }
        if (!pick_.picked) {
            // Format 1 did not say, so what followed must.
            return options_where([&](std::uint32_t option) { return is_unchanged_ || leads_to_next_moment(option); });
        }
        std::vector<std::uint32_t> options = match_words();
        std::erase_if(options, [&](std::uint32_t option) { return has_another_id(option); });
        if (asks_something_else(index_, decision_, place_))
            std::erase_if(options, [&](std::uint32_t option) { return !leads_where_it_did(option); });
        return options;
    }

private:
    std::vector<std::uint32_t> match_words() const {
        auto same =
            options_where([&](std::uint32_t option) { return fingerprint(option) == pick_.options[*pick_.picked]; });
        if (same.empty() && !is_same_choice_) return {};
        if (same.empty())
            return options_where([&](std::uint32_t option) { return is_new(option) && is_rewording(option); });
        // Of several with the same words, the likeliest is as far down the list as the pick was.
        const auto before_pick = std::span(pick_.options).first(*pick_.picked);
        const auto nth = std::min<std::ptrdiff_t>(std::ranges::count(before_pick, pick_.options[*pick_.picked]),
                                                  std::ssize(same) - 1);
        std::rotate(same.begin(), same.begin() + nth, same.end());
        return same;
    }

    const step::Option& at(std::uint32_t option) const { return choice_.options[option]; }
    std::uint32_t fingerprint(std::uint32_t option) const { return fingerprint_of(at(option).text); }
    bool is_new(std::uint32_t option) const { return std::ranges::count(pick_.options, fingerprint(option)) == 0; }
    bool has_another_id(std::uint32_t option) const {
        return pick_.id != 0 && at(option).named && at(option).identity != pick_.id;
    }

    template <class Predicate>
    std::vector<std::uint32_t> options_where(Predicate is_wanted) const {
        std::vector<std::uint32_t> options;
        for (std::uint32_t option = 0; option < choice_.options.size(); ++option) {
            if (is_wanted(option)) options.push_back(option);
        }
        return options;
    }

    bool is_rewording(std::uint32_t option) const {
        const std::string text = remembered_text(at(option).text.text);
        const bool does_the_same =
            pick_.outcomes.empty() || !is_outcome_replaced(pick_.outcomes[pick_.picked.value()], at(option).outcome);
        if (is_correction(pick_.text, text) &&
            (does_the_same || letters_and_digits(pick_.text) == letters_and_digits(text) || leads_where_it_did(option)))
            return true;

        const std::vector<Consequence> consequences = consequences_of(option);
        const std::vector<EntryNumber> followers = entries_after_pick();
        const auto is_proof = [&](const Consequence& consequence) {
            return consequence.is_line && index_.is_unique_line(consequence.fingerprint) &&
                   was_met(consequence, followers);
        };
        if (std::ranges::any_of(consequences, is_proof)) return true;
        if (!does_the_same || consequences.empty() || followers.empty() ||
            !is_same(consequences.front(), followers.front()))
            return false;
        if (Wording(pick_.text).likeness(Wording(text)) >= close_likeness) return true;
        // Taking it for another would spend a `once` option unseen, or make `picked` true of one with an id.
        if (at(option).once || at(option).named) return false;
        return choice_.options.size() == pick_.options.size() && option == pick_.picked;
    }

    bool is_same(const Consequence& consequence, EntryNumber entry) const {
        return consequence.key == index_.key_of(index_[entry]) && consequence.fingerprint == index_[entry].fingerprint;
    }

    /// Whether only its option leads to `consequence`, and the pick did. An assignment to a variable that has gone
    /// could have been to any.
    bool was_met(const Consequence& consequence, std::span<const EntryNumber> followers) const {
        return consequence.is_its_own && std::ranges::any_of(followers, [&](EntryNumber entry) {
                   const VariableChange* change = index_[entry].change();
                   return is_same(consequence, entry) && (change == nullptr || change->variable != not_in_story);
               });
    }

    bool leads_where_it_did(std::uint32_t option) const {
        const std::vector<EntryNumber> followers = entries_after_pick();
        return std::ranges::any_of(consequences_of(option),
                                   [&](const Consequence& consequence) { return was_met(consequence, followers); });
    }

    bool leads_to_next_moment(std::uint32_t option) const {
        const std::vector<EntryNumber> followers = entries_after_pick();
        return !followers.empty() && std::ranges::any_of(consequences_of(option), [&](const Consequence& consequence) {
            return consequence.key == index_.key_of(index_[followers.front()]);
        });
    }

    std::vector<EntryNumber> entries_after_pick() const {
        std::vector<EntryNumber> entries;
        for (EntryNumber entry = decision_ + 1; entry < index_.route().entries.size() && entries.size() < reach;
             ++entry) {
            if (index_[entry].is_step() && index_[entry].kind != EntryKind::branch) entries.push_back(entry);
            if (index_[entry].is_decision()) break;
        }
        return entries;
    }

    Index<Step> end_of(std::size_t option) const {
        return option + 1 < choice_.options.size() ? choice_.options[option + 1].target : choice_.after;
    }

    bool is_the_only_way_to(Index<Scene> scene, std::uint32_t option) const {
        const std::vector<Step>& steps = story_.scenes[scene_].steps;
        for (std::size_t step = choice_.options.front().target; step < choice_.after; ++step) {
            const auto* jump = std::get_if<step::Goto>(&steps[step].action);
            const bool is_in_another = step < at(option).target || step >= end_of(option);
            if (is_in_another && jump != nullptr && jump->scene == scene) return false;
        }
        return scene != scene_;
    }

    /// Reads on from an option up to the next decision, taking every condition to hold.
    std::vector<Consequence> consequences_of(std::uint32_t option) const {
        constexpr std::size_t most_steps = 200;
        std::vector<Consequence> consequences;
        SavedState state{.place = {scene_, at(option).target}};
        bool is_its_own = true;
        for (std::size_t steps = 0; steps < most_steps && consequences.size() < reach; ++steps) {
            const Step& step = story_.at(state.place);
            if (state.calls.empty() && state.place.scene == scene_ && state.place.step >= end_of(option))
                is_its_own = false;
            const auto kind = entry_kind_at(story_, state);
            if (kind && kind != EntryKind::branch)
                consequences.push_back({index_.key_at(state.place, *kind), step.fingerprint, kind == EntryKind::line,
                                        is_its_own && (state.calls.empty() || consequences.empty())});
            if (kind == EntryKind::choice || kind == EntryKind::question || kind == EntryKind::end) break;
            if (const auto* jump = std::get_if<step::Goto>(&step.action))
                is_its_own = is_its_own && is_the_only_way_to(jump->scene, option);
            move_past(step, state);
        }
        return consequences;
    }

    void move_past(const Step& step, SavedState& state) const {
        Place& place = state.place;
        katari::match(
            step.action,  //
            [&](const step::Jump& jump) { place.step = jump.target; },
            [&](const step::Goto& away) {
                place = {away.scene, {}};
            },
            [&](const step::Call& call) {
                state.calls.push_back({place});
                place = {call.scene, {}};
            },
            [&](const step::Return&) {
                place = {state.calls.back().call.scene, state.calls.back().call.step.next()};
                state.calls.pop_back();
            },
            [&](const step::Interaction auto&) {
                const step::Choose* interruptions = choice_at(story_, place);
                place.step = interruptions != nullptr ? interruptions->after : place.step.next();
            },
            [&](const OneOf<step::JumpUnless, step::Set, step::End> auto&) { ++place.step; },
            [&](const step::Direction auto&) { ++place.step; });
    }

    const RouteIndex& index_;
    const Story& story_;
    EntryNumber decision_;
    const PickRecord& pick_;
    Place place_;
    Index<Scene> scene_;
    const step::Choose& choice_;
    bool is_unchanged_;
    bool is_same_choice_;  ///< It has one of the same options or neighbours.
};

}  // namespace

std::vector<std::uint32_t> options_like_pick(const RouteIndex& index, EntryNumber decision, Place place) {
    return OptionMatcher(index, decision, place).match();
}

bool asks_something_else(const RouteIndex& index, EntryNumber decision, Place place) {
    const step::Choose& choice = *choice_at(index.story(), place);
    const PickRecord& pick = index[decision].pick();
    if (sides_of(choice.context)[0] == sides_of(pick.context)[0]) return false;
    return std::ranges::any_of(choice.options, [&](const step::Option& option) {
        const auto nth = static_cast<std::size_t>(std::ranges::find(pick.options, fingerprint_of(option.text)) -
                                                  pick.options.begin());
        return nth < pick.outcomes.size() && is_outcome_replaced(pick.outcomes[nth], option.outcome);
    });
}

bool shares_an_option(const RouteIndex& index, EntryNumber decision, Place place) {
    const step::Choose* choice = choice_at(index.story(), place);
    if (choice == nullptr || index[decision].kind != EntryKind::choice) return false;
    if (index.story().at(place).fingerprint == index[decision].fingerprint) return true;
    const PickRecord& pick = index[decision].pick();
    return std::ranges::any_of(choice->options, [&](const step::Option& option) {
        // Format 1 has the words of a choice's options all in one text.
        if (pick.options.empty()) return pick.text.find(remembered_text(option.text.text) + ' ') != std::string::npos;
        return std::ranges::count(pick.options, fingerprint_of(option.text)) > 0;
    });
}

}  // namespace katari
