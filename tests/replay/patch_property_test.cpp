// Compares loading a save after a patch with making the same picks in a fresh play of the patched story.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "save/save.hpp"
#include "story/director.hpp"
#include "support/draft.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// One running of a step, and which running of it that is.
using Visit = std::pair<Draft::StepPath, int>;

/// A line, a choice, an assignment or the end, as play met it.
struct Met {
    Visit visit;
    StoryState state;  ///< Resting on it; for an assignment, just after it.
    bool is_moment = false;
    std::uint64_t random = 0;  ///< Before it.
    std::uint32_t words = 0;
    int pick = 0;
};

using Trace = std::vector<Met>;

/// Plays a draft step by step, with nothing of the engine but its director.
class ModelPlayer {
public:
    /// `kept` says which variables keep their saved values.
    ModelPlayer(const Draft& draft, const Story& story, std::uint64_t seed, std::vector<bool> kept = {})
        : draft_(draft), story_(story), kept_(std::move(kept)) {
        Director(story, state).prepare_to_begin(story.start, fresh_memory(story.scope, seed), nullptr);
    }

    /// Meets the next step. Where `past` has met it too, the player's earned values are as they were there.
    const Met& meet(const Trace& past) {
        pass_silent_steps();
        const EntryKind kind = entry_kind_at(story_, state).value();
        const Draft::StepPath path = draft_.path_at(story_, state);
        const Visit visit(path, visits_[path]++);
        const auto earlier = std::ranges::find(past, visit, &Met::visit);
        if (earlier != past.end() && kind != EntryKind::set) keep_earned(*earlier);
        if (earlier != past.end()) state.memory.random = earlier->random;
        const std::uint64_t random = state.memory.random;
        const std::uint32_t words = kind == EntryKind::set ? 0 : story_.at(state.place).fingerprint;
        Director(story_, state).step();
        if (earlier != past.end() && kind == EntryKind::set) keep_earned(*earlier);
        return trace.emplace_back(Met{visit, state, kind != EntryKind::set, random, words});
    }

    void pass_silent_steps() {
        while (!entry_kind_at(story_, state)) Director(story_, state).step();
    }

    void keep_earned(const Met& met) {
        for (std::size_t variable = 0; variable < kept_.size(); ++variable) {
            if (kept_[variable]) state.memory.variables.set(variable, met.state.memory.variables[variable]);
        }
    }

    /// False at the end, or if the option with the id `pick` is not on offer.
    bool leave(int pick) {
        if (!trace.back().is_moment) return true;
        if (state.moment == Moment::line) Director(story_, state).leave();
        if (state.moment != Moment::choice) return state.moment == Moment::line;
        const auto is_it = [&](const OfferedOption& option) { return id_of(option) == pick; };
        const auto option = std::ranges::find_if(state.options, is_it);
        if (option == state.options.end()) return false;
        trace.back().pick = pick;
        Director(story_, state).leave_by(static_cast<std::uint32_t>(option->index));
        return true;
    }

    int id_of(const OfferedOption& option) const {
        return draft_.option_id(choice_on_offer(story_, state)->options[option.index]);
    }

    StoryState state;
    Trace trace;

private:
    const Draft& draft_;
    const Story& story_;
    std::map<Draft::StepPath, int> visits_;
    std::vector<bool> kept_;
};

/// All that two plays must agree on.
std::string describe_state(const Story& story, const StoryState& state, bool with_variables = true) {
    Strings parts{fmt::format("row {}", story.at(state.place).position.line)};
    for (const CallFrame& frame : state.calls)
        parts.push_back(fmt::format("from {}", story.at(frame.call).position.line));
    for (const Value& value : state.memory.variables) parts.push_back(with_variables ? to_string(value) : "");
    for (const OfferedOption& option : state.options) parts.push_back(option.text.text);
    if (state.moment == Moment::line && with_variables) parts.push_back(state.line.value().plain());
    const Scenery& scenery = state.scenery;
    parts.push_back(fmt::format("{} {} {} {} visits {} spent {}", to_string(scenery.backdrop.color.value_or(black)),
                                static_cast<int>(scenery.weather.kind), static_cast<int>(scenery.layout),
                                scenery.camera.zoom, fmt::join(state.memory.visits, ""),
                                fmt::join(state.spent_options.keys(), ",")));
    return fmt::format("{}", fmt::join(parts, " | "));
}

/// A player of one draft through several releases: the engine's history beside the model's trace.
class Career {
public:
    explicit Career(unsigned seed)
        : seed_(seed), draft_(seed), story_(draft_.load().story), model_(std::in_place, draft_, story_, seed) {
        StoryState state;
        JournalEntries entries;
        Director(story_, state, Pace::hurried, &entries).begin(story_.start, fresh_memory(story_.scope, seed));
        history_.record(state, entries);
        while (!model_->meet({}).is_moment) {
        }
    }

    /// Reads on in both, with the same random picks. It stops short of the end, where a game does not save.
    void play_on(std::size_t moments) {
        for (; moments > 0 && history_.now().moment != Moment::end; --moments) {
            StoryState state = history_.now();
            JournalEntries entries;
            Director director(story_, state, Pace::hurried, &entries);
            const std::size_t nth = state.options.empty() ? 0 : draft_.below(state.options.size());
            director.apply(state.options.empty() ? Decision(decision::Proceed{}) : decision::Pick{nth});
            if (state.moment == Moment::end) return;
            history_.record(state, entries);
            model_->state.memory.random = history_[history_.present() - 1].memory.random;
            model_->leave(model_->state.options.empty() ? 0 : model_->id_of(model_->state.options[nth]));
            while (!model_->meet({}).is_moment) {
            }
            require(describe_state(story_, state), describe_state(story_, model_->state), "reading on");
        }
    }

    /// False if the patch was one that can be read in two ways, and the engine has read it in the other.
    bool patch_and_load(std::size_t edits) {
        const std::string save = SaveWriter(story_).write(history_, 0);
        const Trace past = model_->trace;
        const Strings picks = picks_made();
        const std::uint64_t random = history_.now().memory.random;
        log += fmt::format("{}saved at {}\n", draft_.text(), route_in_rows());
        draft_.release();
        for (; edits > 0; --edits) log += draft_.patch(past.back().visit.first) + '\n';
        story_ = draft_.load().story;
        log += draft_.text();

        LoadedSave loaded = read_save(story_, {save_kind.format, save}, {fresh_memory(story_.scope, 0)});
        history_ = std::move(loaded.history);
        nearness = loaded.nearness;
        log += fmt::format("loaded {}\n", route_in_rows());
        if (nearness == Nearness::same_place)
            require(std::to_string(history_.now().memory.random), std::to_string(random), "chance");
        require_only_own_picks(picks);
        try {
            choose_values(past);
            require_place(past);
            compare_rollback();
            return true;
        } catch (const Error&) {
            if (!has_look_alike(past)) throw;
            return false;
        }
    }

    bool has_ended() const { return history_.now().moment == Moment::end; }
    std::size_t below(std::size_t count) { return draft_.below(count); }

    Nearness nearness = Nearness::same_place;
    bool is_early = false;
    bool is_recounted = false;
    std::string log;

private:
    static void require(const std::string& found, const std::string& expected, std::string_view what) {
        if (found != expected) throw Error(fmt::format("{}: {}\nand not: {}", what, found, expected));
    }

    Strings picks_made() const {
        Strings picks;
        for (const JournalEntry& entry : history_.journal().entries(0, history_.journal().size())) {
            if (entry.kind == EntryKind::choice) picks.push_back(entry.pick().text);
        }
        return picks;
    }

    void require_only_own_picks(Strings made) const {
        for (const std::string& pick : picks_made()) {
            const auto own =
                std::ranges::find_if(made, [&](const std::string& each) { return is_correction(each, pick); });
            if (own == made.end()) throw Error("the replay made a pick that the player had not: " + pick);
            made.erase(own);
        }
    }

    std::string route_in_rows() const {
        std::string rows;
        for (std::size_t moment = 0; moment < history_.size(); ++moment) {
            for (const CallFrame& frame : history_[moment].calls)
                rows += fmt::format("{}>", story_.at(frame.call).position.line);
            rows += fmt::format("{}{} ", story_.at(history_[moment].place).position.line,
                                history_[moment].options.empty() ? "" : "?");
        }
        return rows;
    }

    /// Makes the picks of `past` again, for `steps` or until it reaches the saved place or cannot go on.
    void play_again(const Trace& past, std::size_t steps) {
        model_.emplace(draft_, story_, seed_, kept_);
        while (model_->meet(past).visit != past.back().visit && --steps > 0) {
            const auto earlier = std::ranges::find(past, model_->trace.back().visit, &Met::visit);
            if (!model_->leave(earlier != past.end() ? earlier->pick : 0)) return;
        }
    }

    /// The values that the player has changed are kept, unless keeping all or none gets further along their route.
    void choose_values(const Trace& past) {
        std::vector<bool> all;
        std::vector<bool> earned;
        for (const Value& value : past.back().state.memory.variables) {
            all.push_back(!draft_.is_new_variable(all.size()));
            earned.push_back(all.back() && value != Value(0.0));
        }
        std::vector<bool> best;
        std::ptrdiff_t furthest = -1;
        for (const std::vector<bool>& kept : {earned, all, std::vector<bool>(all.size())}) {
            kept_ = kept;
            play_again(past, 5000);
            const auto is_met = [&](const Met& met) {
                return met.is_moment && std::ranges::count(model_->trace, met.visit, &Met::visit) > 0;
            };
            const std::ptrdiff_t reach = past.rend() - std::find_if(past.rbegin(), past.rend(), is_met);
            if (reach > furthest) best = kept_;
            furthest = std::max(furthest, reach);
        }
        kept_ = best;
    }

    /// A patch that removes an assignment here and adds one there may be read as moving it. That variable then has what
    /// a fresh play gives it, and not its saved value; such loads are counted apart.
    void require_place(const Trace& past) {
        const std::vector<bool> earned = kept_;
        std::optional<Error> first_error;
        for (unsigned recounted = 0; recounted < 1U << earned.size(); ++recounted) {
            for (std::size_t variable = 0; variable < earned.size(); ++variable)
                kept_[variable] = earned[variable] && (recounted >> variable & 1U) == 0;
            try {
                follow_rule(past);
                require(describe_state(story_, history_.now()), describe_state(story_, model_->state), "the place");
                is_recounted = recounted != 0;
                return;
            } catch (const Error& error) {
                if (!first_error) first_error = error;
            }
        }
        kept_ = earned;
        throw Error(first_error.value());
    }

    /// Whether the patch has put a copy of something where the original was lost, or right beside the saved line.
    /// A reader of the two stories could take either for the original, and so may the engine.
    bool has_look_alike(const Trace& past) {
        model_.emplace(draft_, story_, seed_, kept_);
        for (int left = 400; left > 0; --left) {
            const Met& met = model_->meet(past);
            const auto earlier = std::ranges::find(past, met.visit, &Met::visit);
            const int any_pick = met.state.options.empty() ? 0 : model_->id_of(met.state.options.back());
            if (!model_->leave(earlier != past.end() ? earlier->pick : 0) && !model_->leave(any_pick)) break;
        }
        const Trace& fresh = model_->trace;
        const auto is_in = [](const Trace& trace, const Met& met) {
            return std::ranges::count(trace, met.visit, &Met::visit) > 0;
        };
        const auto saved = std::ranges::find(fresh, past.back().visit, &Met::visit);
        const auto is_copy_of = [&](const Met& met, const Met& original) {
            return met.is_moment && met.words == original.words && !is_in(past, met);
        };
        for (const Met& original : past) {
            if (!is_in(fresh, original) &&
                std::any_of(fresh.begin(), saved, [&](const Met& met) { return is_copy_of(met, original); }))
                return true;
        }
        const auto shared = std::find_if(std::reverse_iterator(saved), fresh.rend(),
                                         [&](const Met& met) { return met.is_moment && is_in(past, met); });
        return std::any_of(shared.base(), saved, [&](const Met& met) { return is_copy_of(met, past.back()); });
    }

    /// Puts the model where the rule says. If the saved place has gone, that is anywhere from the last moment which
    /// both stories share to the first after the last step which they share. A player who is put earlier still, and
    /// told so, has lost a few lines and no more; that is counted apart.
    void follow_rule(const Trace& past) {
        play_again(past, 5000);
        const auto moments_passed = static_cast<std::ptrdiff_t>(history_.present());
        is_early = false;
        if (model_->trace.back().visit == past.back().visit) {
            is_early = nearness != Nearness::same_place &&
                       moments_passed + 1 < std::ranges::count_if(model_->trace, &Met::is_moment);
            if (is_early) play_to_moment(past, moments_passed);
            return;
        }
        if (nearness == Nearness::same_place) throw Error("the saved place has gone, and the player was not told");

        const Trace fresh = model_->trace;
        // A choice that has lost the option picked is no longer shared, and nor is a line that has been reworded.
        const auto is_shared = [&](const Met& met) {
            const auto earlier = std::ranges::find(past, met.visit, &Met::visit);
            if (earlier == past.end()) return false;
            return met.state.moment == Moment::choice && met.is_moment ? met.pick != 0 : earlier->words == met.words;
        };
        const auto shared = std::find_if(fresh.rbegin(), fresh.rend(), is_shared).base();
        const auto last = std::find_if(shared, fresh.end(), std::mem_fn(&Met::is_moment));
        const auto moments_to_last = std::count_if(fresh.begin(), last, std::mem_fn(&Met::is_moment));
        if (nearness == Nearness::nearby && moments_passed == moments_to_last) {
            // Values stay as they were saved, and whatever lies between is run on them.
            model_.emplace(draft_, story_, seed_, kept_);
            if (shared != fresh.begin()) {
                play_again(past, shared - fresh.begin());
                model_->leave(std::prev(shared)->pick);
            }
            model_->pass_silent_steps();
            model_->keep_earned(past.back());
            model_->state.memory.random = past.back().state.memory.random;
            while (!model_->meet({}).is_moment) {
            }
            if (model_->state.memory.variables == history_.now().memory.variables) return;
        }
        const auto shared_moment =
            std::find_if(fresh.rbegin(), fresh.rend(), [&](const Met& met) { return met.is_moment && is_shared(met); });
        is_early = moments_passed + 1 < std::count_if(shared_moment, fresh.rend(), std::mem_fn(&Met::is_moment));
        play_to_moment(past, std::min(moments_passed, moments_to_last));
    }

    void play_to_moment(const Trace& past, std::ptrdiff_t moments_before) {
        play_again(past, 5000);
        std::size_t steps = 0;
        for (const Met& met : model_->trace) {
            ++steps;
            if (met.is_moment && moments_before-- == 0) break;
        }
        play_again(past, steps);
    }

    /// Values are left out, since a line that is new to the past shows whatever its own steps gave.
    void compare_rollback() const {
        Strings expected;
        for (const Met& met : model_->trace) {
            if (met.is_moment) expected.push_back(describe_state(story_, met.state, false));
        }
        require(std::to_string(history_.size()), std::to_string(expected.size()), "moments to roll back");
        for (std::size_t moment = 0; moment < expected.size(); ++moment)
            require(describe_state(story_, history_[moment], false), expected[moment], "rolling back");
    }

    unsigned seed_;
    Draft draft_;
    Story story_;
    std::optional<ModelPlayer> model_;
    std::vector<bool> kept_;
    History history_;
};

struct Tally {
    std::map<Nearness, int> by_nearness;
    int early = 0;
    int recounted = 0;
    int ambiguous = 0;
};

/// What went wrong, with the stories; empty if nothing did.
std::string fault_in_career(unsigned seed, Tally& loads) {
    Career career(seed);
    try {
        career.play_on(career.below(60));
        for (int release = 0; release < 2 && !career.has_ended(); ++release) {
            if (!career.patch_and_load(1 + career.below(6))) {
                ++loads.ambiguous;
                break;
            }
            ++loads.by_nearness[career.nearness];
            loads.early += career.is_early ? 1 : 0;
            loads.recounted += career.is_recounted ? 1 : 0;
            if (!career.has_ended()) career.patch_and_load(0);
            career.play_on(release == 0 ? career.below(12) : 200);
        }
        return {};
    } catch (const Error& error) {
        return career.log + error.what();
    }
}

unsigned from_environment(const char* name, unsigned otherwise) {
    const char* const value = std::getenv(name);
    return value != nullptr ? static_cast<unsigned>(std::stoul(value)) : otherwise;
}

TEST(PatchProperty, ALoadedPlayerStandsWhereTheSamePicksLead) {
    const unsigned first = from_environment("KATARI_PATCH_SEED", 0);
    const unsigned count = from_environment("KATARI_PATCH_SEEDS", 300);
    Tally loads;
    for (unsigned seed = first; seed < first + count; ++seed) {
        const std::string fault = fault_in_career(seed, loads);
        const std::size_t last_rows = count == 1 ? 0 : fault.rfind('\n', fault.rfind('\n') - 1);
        EXPECT_TRUE(fault.empty()) << "seed " << seed << ": " << fault.substr(std::min(last_rows, fault.size()));
    }
    fmt::print(
        "{} loads at the same place, {} nearby, {} set back; {} earlier than need be, {} recounted and {} ambiguous\n",
        loads.by_nearness[Nearness::same_place], loads.by_nearness[Nearness::nearby],
        loads.by_nearness[Nearness::set_back], loads.early, loads.recounted, loads.ambiguous);
    EXPECT_LE(loads.early + loads.ambiguous, count / 50);
    EXPECT_LE(loads.recounted, count / 50);
}

}  // namespace
}  // namespace katari
