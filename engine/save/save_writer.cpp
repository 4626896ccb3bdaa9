#include <fmt/format.h>

#include "base/limits.hpp"
#include "save/journal_json.hpp"
#include "save/save.hpp"
#include "save/state_json.hpp"
#include "save/variables_json.hpp"

namespace katari {
namespace {

std::string as_row(const StoredJson& json) {
    return json.dump(-1, ' ', false, StoredJson::error_handler_t::replace) + '\n';
}

std::string summary_line(const StoryState& state) {
    if (!state.line) return state.options.empty() ? state.caption.plain() : state.options.front().text.plain();
    return (state.line->speaker ? state.line->name.plain() + ": " : "") + state.line->plain();
}

/// Stores each moment as a pair: how many entries of the journal led to it, and what they changed.
StoredJson store_moments(const Story& story, const History& history) {
    StoredJson moments = StoredJson::array();
    const SavedState blank = blank_state(story);
    for (std::size_t index = 0; index <= history.present(); ++index) {
        check_fits(story, history[index]);
        const std::size_t entries =
            history.entries_before(index) - (index == 0 ? 0 : history.entries_before(index - 1));
        const SavedState& before = index == 0 ? blank : history[index - 1];
        moments.push_back(StoredJson::array({entries, store_changes(story, before, history[index])}));
    }
    return moments;
}

/// The variables whose assignments a save describes. One that still has its first value takes whatever a replay gives
/// it, so leaving those out keeps a save's size in step with the route and not with the story.
std::vector<bool> variables_to_survey(const Story& story, const Memory& memory) {
    std::vector<bool> surveyed(story.scope.initial.size(), true);
    for (std::size_t variable = 0; variable < story.first_lasting; ++variable)
        surveyed[variable] = memory.variables[variable] != story.scope.initial[variable];
    return surveyed;
}

StoredJson store_outlook(const Story& story, const StoryState& state, const std::vector<bool>& surveyed) {
    const Outlook outlook = state.moment == Moment::end ? Outlook{} : outlook_from(story, state);
    return {{"onward", store_entries(story, outlook.onward)},
            {"sets", store_set_counts(
                         story, state.moment == Moment::end ? SetCounts() : sets_ahead_of(story, state, surveyed))},
            {"text", outlook.text},
            {"id", outlook.id},
            {"speaker", outlook.speaker},
            {"events_given", events_given(state)}};
}

}  // namespace

double seconds_since_1970() {
    return Seconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

std::tm local_time(double seconds) {
    const auto whole = static_cast<std::time_t>(seconds);
    const std::tm* const local = std::localtime(&whole);
    return local != nullptr ? *local : std::tm{};
}

std::string SaveWriter::write(const History& history, double time) {
    KATARI_REQUIRE(!history.empty() && history.journal().size() > 0);
    std::string body = as_row({{"time", time}, {"line", summary_line(history.now())}});
    if (!sites_) sites_ = set_sites(story_);
    const std::vector<bool> surveyed = variables_to_survey(story_, history.now().memory);
    StoredJson head{
        {"story", story_.id},
        {"digest", story_.digest},
        {"variables", store_declarations(story_, *sites_, surveyed, 0, story_.first_lasting)},
        {"lasting", store_declarations(story_, *sites_, surveyed, story_.first_lasting, story_.scope.initial.size())},
        {"outlook", store_outlook(story_, history.now(), surveyed)}};
    head["moments"] = store_moments(story_, history);
    body += as_row(head);
    append_journal(history, body);
    constexpr std::size_t room_for_the_envelope = 100;
    if (body.size() + room_for_the_envelope > limits::file_bytes)
        throw Error(fmt::format("the save would be larger than the limit of {} MiB", limits::file_bytes >> 20));
    return body;
}

void SaveWriter::append_journal(const History& history, std::string& body) {
    const Journal& journal = history.journal();
    const std::size_t size = history.entries_before(history.present());
    const std::size_t whole_chunks = size / Journal::chunk_size;
    rows_.resize(whole_chunks);
    for (std::size_t nth = 0; nth < whole_chunks; ++nth) {
        const Journal::Chunk& chunk = journal.chunks()[nth];
        if (rows_[nth].first != chunk) rows_[nth] = {chunk, as_row(store_entries(story_, *chunk))};
        body += rows_[nth].second;
    }
    body += as_row(store_entries(story_, journal.entries(whole_chunks * Journal::chunk_size, size)));
}

}  // namespace katari
