#include "replay/route.hpp"

#include "story/director.hpp"

namespace katari {
namespace {

constexpr std::size_t most_onward = 24;
constexpr std::size_t most_sets = 200;
constexpr std::size_t steps_ahead = 3000;

/// What reading on from `saved` would pass, taking no option and giving no answer.
JournalEntries read_ahead(const Story& story, const SavedState& saved) {
    JournalEntries entries;
    StoryState state({}, saved);
    state.options.clear();
    Director director(story, state, Pace::silent, &entries);
    try {
        for (std::size_t steps = 0; steps < steps_ahead; ++steps) {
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

JournalEntries sets_among(const JournalEntries& entries) {
    JournalEntries sets;
    for (const JournalEntry& entry : entries) {
        if (entry.kind == EntryKind::set && sets.size() < most_sets) sets.push_back(without_value(entry));
    }
    return sets;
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
    const JournalEntries ahead = read_ahead(story, state);
    const Site site = site_of(story, state.place);
    const Landmark& landmark = landmark_at(story, site);
    Outlook outlook{
        {present_entry(story, state)}, sets_among(ahead), text_of(story, site), landmark.named ? landmark.id : 0};
    for (std::size_t next = 1; next < std::min(ahead.size(), most_onward); ++next)
        outlook.onward.push_back(without_value(ahead[next]));
    return outlook;
}

JournalEntries sets_ahead(const Story& story, const SavedState& state) {
    return sets_among(read_ahead(story, state));
}

}  // namespace katari
