#include "saves/saver.hpp"

#include <algorithm>
#include <utility>

#include "base/require.hpp"

namespace katari {
namespace {

constexpr float thumbnail_width = 512;

/// The picks and answers in the journal, from its entry `first` up to the present.
std::size_t count_decisions(const History& history, std::size_t first = 0) {
    std::size_t count = 0;
    for (std::size_t entry = first; entry < history.entries_before(history.present()); ++entry)
        count += history.journal()[entry].is_decision() ? 1 : 0;
    return count;
}

}  // namespace

Saver::Saver(const Appearance& appearance, const GameClock& clock, Graphics& graphics, PlayerData& data,
             StoryRunner& runner, Announcer& announcer)
    : appearance_(appearance),
      clock_(clock),
      graphics_(graphics),
      data_(data),
      runner_(runner),
      announcer_(announcer) {}

bool Saver::load(const std::string& slot) {
    if (!data_.slots) return false;
    try {
        runner_.refresh_progress();
        auto [loaded, notice] = data_.slots->load(slot, runner_.replay_options());
        if (const auto moved = notice_of(loaded.nearness))
            notice = (notice ? *notice + '\n' : "") + appearance_.phrase(*moved);
        if (loaded.nearness == Nearness::set_back) notice = notice.value() + '\n' + keep_save(slot);
        resume(std::move(loaded));
        announcer_.notify(notice.value_or(appearance_.phrase("Loaded")));
        return true;
    } catch (const Error& error) {
        announcer_.notify(error.what());
        return false;
    }
}

/// Copies a save that has been set back into a slot of its own, since playing on would soon replace the only record of
/// a route that a later patch may bring back. Gives what to tell the player.
std::string Saver::keep_save(const std::string& slot) {
    try {
        return appearance_.phrase("Your old save is kept in slot {1}", data_.slots.value().keep(slot));
    } catch (const Error& error) {
        return error.what();
    }
}

void Saver::resume(LoadedSave loaded) {
    unfinished_ = std::move(loaded.unfinished);
    rest_of_route_.reset();
    entries_at_load_ = loaded.history.entries_before(loaded.history.present());
    runner_.resume(std::move(loaded.history));
    note_resumed();
    if (data_.slots) data_.slots->move_to_next_automatic_slot();
}

bool Saver::look_for_rest_of_route() {
    Stage* const stage = runner_.stage();
    if (!unfinished_ || stage == nullptr || stage->playthrough().is_beyond_history()) return false;
    const History& history = stage->history();
    // The player may have rolled back to before where they loaded.
    entries_at_load_ = std::min(entries_at_load_, history.entries_before(history.present()));
    if (count_decisions(history, entries_at_load_) == 0) return false;

    const std::shared_ptr<const UnfinishedRoute> unfinished = std::exchange(unfinished_, nullptr);
    const Story& story = appearance_.story();
    try {
        LoadedSave further = replay_save(
            story, join_routes(story, history, unfinished->route, unfinished->first_unused), runner_.replay_options());
        const bool is_further = further.nearness == Nearness::set_back
                                    ? count_decisions(further.history) > count_decisions(history)
                                    : further.history.now().place != history.now().place;
        if (is_further) rest_of_route_ = std::move(further);
        return is_further;
    } catch (const StoryError&) {
        return false;  // The player will meet the fault by reading on.
    }
}

void Saver::resume_rest_of_route() {
    KATARI_REQUIRE(has_rest_of_route());
    LoadedSave route = std::move(rest_of_route_.value());
    if (const auto moved = notice_of(route.nearness)) announcer_.notify(appearance_.phrase(*moved));
    resume(std::move(route));
    // No save holds the joined route yet.
    autosave_.restart();
    saved_.reset();
}

void Saver::note_new_playthrough() {
    unfinished_.reset();
    rest_of_route_.reset();
    autosave_.restart();
    saved_.reset();
    if (data_.slots) data_.slots->move_to_next_automatic_slot();
}

void Saver::note_resumed() {
    note_saved();
    autosave_.start_from(*runner_.stage());
}

void Saver::note_saved() {
    KATARI_REQUIRE(runner_.has_history());
    const StoryState& present = runner_.stage()->history().now();
    saved_ = {present.place, present.memory};
}

bool Saver::can_save() {
    return data_.slots && runner_.has_history();
}

bool Saver::has_unsaved_progress() {
    if (!can_save() || runner_.stage()->playthrough().state().moment == Moment::end) return false;
    const StoryState& present = runner_.stage()->history().now();
    return saved_ != std::pair(present.place, present.memory);
}

/// A save made in an interlude goes back to the last moment. If that would undo a pick or a `rollback: stop`, this
/// runs the story on to the next moment first.
void Saver::settle_decisions() {
    if (!can_save()) return;
    Stage& stage = *runner_.stage();
    const StoryState& present = stage.playthrough().state();
    if (present.moment != Moment::interlude) return;
    const StoryState& last = stage.history().now();
    if (last.moment == Moment::line && last.options.empty() && last.rollback_stops == present.rollback_stops) return;
    stage.settle(clock_.story_time());
    runner_.follow_stage();
}

Bitmap Saver::draw_thumbnail() {
    Stage& stage = *runner_.stage();
    DrawList list;
    stage.draw(clock_.story_time(), window_, list);
    const Vec2 whole = appearance_.theme().stage.size;
    const Vec2 size = whole * (thumbnail_width / whole.x);
    return data_.thumbnails.render(std::move(list), graphics_.store.textures(), stage.view().viewport().stage,
                                   {round_to_int(size.x), std::max(1, round_to_int(size.y))});
}

void Saver::save(const std::optional<std::string>& slot) {
    settle_decisions();
    if (!can_save()) return;
    data_.slots.value().save(slot, runner_.stage()->history(), draw_thumbnail());
    note_saved();
}

Seconds Saver::next_automatic_save() {
    return data_.slots && runner_.stage() != nullptr ? autosave_.due(*runner_.stage()) : never;
}

void Saver::save_automatically_if_due() {
    // Events that are still unread mean that a new line's first frame is not up yet, and a save would delay it.
    if (!announcer_.events().empty() || is_saving() || next_automatic_save() > clock_.now()) return;
    SaveSlots& slots = data_.slots.value();
    Stage& stage = *runner_.stage();
    const Autosave::Plan plan = autosave_.take(stage, clock_.now());
    slots.save(std::nullopt, stage.history(), plan.wants_thumbnail ? draw_thumbnail() : Bitmap());
    if (plan.is_at_choice) {
        note_saved();
        slots.move_to_next_automatic_slot();
    }
}

bool Saver::save_before_leaving() {
    settle_decisions();
    if (has_unsaved_progress()) save(std::nullopt);
    if (data_.slots) data_.slots->wait();
    report_finished_saves();
    return !has_unsaved_progress() && data_.storage().failure() == Storage::Failure::none;
}

void Saver::report_finished_saves() {
    if (!data_.slots) return;
    while (const auto report = data_.slots->take_report()) {
        const bool was_failing = std::exchange(last_save_failed_, !report->has_succeeded());
        if (report->has_succeeded()) {
            if (!report->automatic) announcer_.notify(appearance_.phrase("Saved"));
            continue;
        }
        saved_.reset();
        // Automatic saves would otherwise repeat the notice at every line.
        if (report->automatic && was_failing) continue;
        announcer_.notify(appearance_.phrase("The game was not saved: {1}", reason_for(*report)));
    }
}

std::string Saver::reason_for(const SaveSlots::Report& report) const {
    switch (report.failure) {
        case Storage::Failure::none: break;
        case Storage::Failure::full: return appearance_.phrase("the browser's storage is full");
        case Storage::Failure::refused: return appearance_.phrase("the browser does not let this page store anything");
    }
    return report.error;
}

}  // namespace katari
