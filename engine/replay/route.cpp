#include "replay/route.hpp"

#include "base/require.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

constexpr std::size_t most_onward = 24;
constexpr std::size_t steps_ahead = 3000;

/// What reading on from `saved` would pass, taking no option and giving no answer.
JournalEntries read_ahead(const Story& story, const SavedState& saved) {
    JournalEntries entries;
    StoryState state({}, saved);
    state.options.clear();
    Director director(story, state, Pace::silent, &entries);
    try {
        for (std::size_t steps = 0; steps < steps_ahead && entries.size() < most_onward; ++steps) {
            if (!director.step()) continue;
            if (state.moment == Moment::end) {
                entries.push_back(entry_at(story, state, EntryKind::end));
                break;
            }
            if (const auto* ask = std::get_if<step::Ask>(&story.at(state.place).action)) {
                director.leave_with_answer(state.memory.variables[ask->variable]);
            } else {
                director.leave();
            }
        }
    } catch (const StoryError&) {
        // What came before the fault is still of use.
    }
    return entries;
}

JournalEntry without_value(JournalEntry entry) {
    if (const VariableChange* change = entry.change()) entry.set_detail(VariableChange{change->variable});
    return entry;
}

/// Made apart from the rest, since a choice may have nothing on offer once a host has changed a variable.
JournalEntry present_entry(const Story& story, const SavedState& state) {
    JournalEntry entry = entry_at(story, state, entry_kind_at(story, state).value());
    const Step::Action& action = story.at(state.place).action;
    if (const auto* choice = std::get_if<step::Choose>(&action))
        entry.set_detail(pick_record(story.scenes[state.place.scene], *choice, std::nullopt));
    if (const auto* ask = std::get_if<step::Ask>(&action))
        entry.set_detail(VariableChange{static_cast<std::uint32_t>(ask->variable)});
    return entry;
}

}  // namespace

Outlook outlook_from(const Story& story, const SavedState& state) {
    KATARI_REQUIRE(state.moment != Moment::end);
    const JournalEntries ahead = read_ahead(story, state);
    const Site site = site_of(story, state.place);
    const Landmark& landmark = landmark_at(story, site);
    Outlook outlook{{present_entry(story, state)}, text_of(story, site), landmark.named ? landmark.id : 0};
    if (const auto* say = std::get_if<step::Say>(&story.at(state.place).action); say != nullptr && say->speaker)
        outlook.speaker = story.speaker_ids[*say->speaker];
    for (std::size_t next = 1; next < std::min(ahead.size(), most_onward); ++next)
        outlook.onward.push_back(without_value(ahead[next]));
    return outlook;
}

}  // namespace katari
