#include <algorithm>

#include <fmt/format.h>

#include "replay/moved_sets.hpp"
#include "save/format1.hpp"
#include "save/journal_json.hpp"
#include "save/save.hpp"
#include "save/state_json.hpp"
#include "save/variables_json.hpp"
#include "story/director.hpp"
#include "story/matching/renames.hpp"

namespace katari {
namespace {

/// Removes the first row of `text`, and gives it.
std::string_view take_row(std::string_view& text) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    return row;
}

class SaveReader {
public:
    SaveReader(const Story& story, const StoredJson& head, std::string_view journal, const ReplayOptions& options)
        : story_(story), head_(head), options_(options) {
        refuse_unknown_keys(head, {"story", "digest", "variables", "lasting", "outlook", "moments"});
        refuse_unknown_keys(head.at("outlook"), {"onward", "sets", "text", "id", "speaker", "events_given"});
        const StoredJson& moments = head.at("moments");
        if (!moments.is_array() || moments.empty() || moments.size() > History::depth)
            throw Error("the save holds no moment to resume, or too many");
        while (!journal.empty()) restore_entries(story, StoredJson::parse(take_row(journal)), entries_);
        const auto first =
            std::ranges::find_if(entries_, [](const JournalEntry& entry) { return entry.kind != EntryKind::value; });
        if (first == entries_.end() || !first->is_beginning()) throw Error("the save's journal has no beginning");
    }

    LoadedSave read() {
        if (head_.at("digest").get<std::uint64_t>() == story_.digest) return {restore_history()};
        return replay_save(story_, restore_route(), options_);
    }

private:
    /// Restores the saved moments as they are, for a story that has not changed. The director only shows each again.
    History restore_history() const {
        const auto fits = [](const JournalEntry& entry) {
            return entry.change() != nullptr ? entry.change()->variable != not_in_story &&
                                                   (entry.scene != not_in_story || entry.kind == EntryKind::value)
                                             : entry.scene != not_in_story;
        };
        if (!std::ranges::all_of(entries_, fits)) throw Error("the save's journal names what the story does not have");

        History history;
        StoryState state(options_.translation, blank_state(story_));
        copy_lasting(story_, options_.memory, state.memory);
        std::size_t recorded = 0;
        std::size_t reached = 0;
        const StoredJson& moments = head_["moments"];
        for (const StoredJson& moment : moments) {
            const std::size_t count = moment.at(0);
            if (count > entries_.size() - reached) throw Error("the save's journal is too short");
            reached += count;
            restore_changes(story_, moment.at(1), state);
            check_fits(story_, state);
            const std::span<const JournalEntry> entries(entries_.data() + recorded, reached - recorded);
            if (&moment == &moments.back()) {
                if (reached != entries_.size()) throw Error("the save's journal is too long");
                record_present(state, entries, history);
            } else if (auto shown = show_past(state, history)) {
                history.record(std::move(*shown), entries);
                recorded = reached;
            }
        }
        return history;
    }

    /// A `lasting` variable may have changed since, so that the moment can no longer be shown. It is then left out.
    std::optional<StoryState> show_past(const StoryState& state, const History& history) const {
        try {
            return show_again(story_, state, history.empty() ? nullptr : &history.now());
        } catch (const StoryError&) {
            return std::nullopt;
        }
    }

    /// Records the saved moment. If it is a choice that no longer has an option on offer, play runs on to the next.
    void record_present(const StoryState& state, std::span<const JournalEntry> entries, History& history) const {
        if (auto shown = show_again(story_, state, history.empty() ? nullptr : &history.now())) {
            if (shown->line && shown->moment == Moment::line)
                shown->commands_given =
                    commands_holding(shown->line->text, head_["outlook"].at("events_given"), shown->commands_given);
            history.record(std::move(*shown), entries);
            return;
        }
        StoryState later = state;
        JournalEntries more(entries.begin(), entries.end());
        Director(story_, later, Pace::hurried, &more).resume();
        history.record(std::move(later), more);
    }

    /// Reads the journal, and what the save says of the old story, for replaying in an edited one.
    Route restore_route() {
        const StoredJson& outlook = head_["outlook"];
        Route route{.present = entries_.size(),
                    .text = outlook.at("text"),
                    .id = outlook.at("id"),
                    .speaker = restore_speaker(outlook.at("speaker")),
                    .saved = blank_state(story_),
                    .events_given = outlook.at("events_given"),
                    .was_declared = std::vector<bool>(story_.scope.initial.size()),
                    .first_values = story_.scope.initial,
                    .was_surveyed = std::vector<bool>(story_.scope.initial.size()),
                    .set_sites = SetSites(story_.scope.initial.size())};
        route.entries = std::move(entries_);
        restore_entries(story_, outlook.at("onward"), route.entries);
        restore_sets_ahead(story_, outlook.at("sets"), route);
        for (const StoredJson& moment : head_["moments"]) restore_changes(story_, moment.at(1), route.saved);
        if (route.saved.ending) route.saved.ending = current_name(story_, *route.saved.ending);

        const auto onward = std::span(route.entries).subspan(route.present);
        const bool has_place = !onward.empty() && onward.front().is_moment();
        if (has_place == (route.saved.moment == Moment::end) ||
            std::ranges::any_of(onward, &JournalEntry::is_beginning))
            throw Error("the save does not say where it is");
        restore_declarations(story_, head_.at("variables"), false, route);
        restore_declarations(story_, head_.at("lasting"), true, route);
        update_lasting_keys(story_, route);
        return route;
    }

    std::uint32_t restore_speaker(const std::string& id) const {
        if (id.empty()) return narrator;
        const auto speaker = find_speaker(story_, id);
        return speaker ? static_cast<std::uint32_t>(*speaker) : not_in_story;
    }

    const Story& story_;
    const StoredJson& head_;
    const ReplayOptions& options_;
    JournalEntries entries_;
};

}  // namespace

SaveSummary summarise_save(std::string_view body) {
    constexpr double latest_time = 1e11;
    SaveSummary summary;
    read_json(take_row(body), "the save", [&](const StoredJson& stored) {
        refuse_unknown_keys(stored, {"time", "line"});
        summary = {restore_number(stored.at("time"), 0, latest_time), stored.at("line")};
    });
    return summary;
}

LoadedSave read_save(const Story& story, const Unsealed& save, const ReplayOptions& options) {
    std::string_view rest = save.body;
    summarise_save(take_row(rest));
    LoadedSave loaded;
    read_json(save.format == 1 ? rest : take_row(rest), "the save", [&](const StoredJson& head) {
        if (const std::string id = head.at("story"); id != story.id)
            throw Error(fmt::format("this save is from the story {}, not {}", code_span(id), code_span(story.id)));
        loaded = save.format == 1 ? read_format1(story, head, options) : SaveReader(story, head, rest, options).read();
    });
    return loaded;
}

LoadedSave replay_save(const Story& story, Route route, const ReplayOptions& options) {
    Replayed replayed = replay(story, route, options);
    LoadedSave loaded{std::move(replayed.history), replayed.nearness, true};
    append(route.moved_variables, std::move(replayed.moved_variables));
    if (replayed.nearness == Nearness::set_back && replayed.has_found_its_beginning)
        loaded.unfinished =
            std::make_shared<const UnfinishedRoute>(UnfinishedRoute{std::move(route), replayed.first_unused});
    return loaded;
}

std::optional<Phrase> notice_of(Nearness nearness) {
    switch (nearness) {
        case Nearness::nearby:
            return Phrase("The story has changed since this save, so it resumes at the nearest safe place");
        case Nearness::set_back:
            return Phrase("The story has changed since this save, so it resumes earlier, at the nearest safe place");
        case Nearness::same_place: break;
    }
    return std::nullopt;
}

}  // namespace katari
