#include "story/snapshot.hpp"

#include "story/director.hpp"

namespace katari {

Journal Snapshot::journal() const {
    Journal all = history.journal();
    if (!history.empty()) all.truncate(history.entries_before(history.present()));
    for (const JournalEntry& entry : unrecorded) all.push_back(entry);
    return all;
}

Snapshot translated(const Story& story, Snapshot snapshot, const Translation& translation) {
    History& history = snapshot.history;
    const std::size_t present = history.present();
    for (std::size_t index = 0; index < history.size(); ++index) {
        const StoryState old = history[index];
        StoryState shown =
            show_again(story, StoryState(translation, old), index > 0 ? &history[index - 1] : nullptr).value_or(old);
        if (shown.line)
            shown.commands_given = commands_holding(shown.line->text, events_given(old), old.commands_given);
        shown.translation = translation;
        history.go_to(index);
        history.amend(shown);
    }
    snapshot.state.translation = translation;
    if (snapshot.state.moment == Moment::interlude && !snapshot.state.caption.text.empty()) {
        // A card is on screen, and is no moment of the history.
        StoryState again = snapshot.state;
        Director(story, again, Pace::measured).step();
        snapshot.state.caption = std::move(again.caption);
    }
    if (history.empty()) return snapshot;
    history.go_to(present);
    if (snapshot.unrecorded.empty()) {
        snapshot.state = history.now();
    } else if (snapshot.state.line) {
        snapshot.state.line = history.now().line;
    }
    return snapshot;
}

}  // namespace katari
