// How a game saves and loads.
#include <algorithm>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "app/screens.hpp"
#include "base/files.hpp"
#include "settings/languages.hpp"

namespace katari {
namespace {

constexpr float thumbnail_width = 512;

std::size_t count_decisions(const History& history, std::size_t first = 0) {
    std::size_t count = 0;
    for (std::size_t entry = first; entry < history.entries_before(history.present()); ++entry)
        count += history.journal()[entry].is_decision() ? 1 : 0;
    return count;
}

}  // namespace

bool Game::load(const std::string& slot) {
    if (!data_.slots) return false;
    try {
        refresh_progress();
        auto [loaded, notice] = data_.slots->load(slot, {first_memory(), translation_});
        if (const auto moved = notice_of(loaded.nearness)) notice = (notice ? *notice + '\n' : "") + say(*moved);
        resume(std::move(loaded));
        tell(notice.value_or(say("Loaded")));
        return true;
    } catch (const Error& error) {
        tell(error.what());
        return false;
    }
}

void Game::resume(LoadedSave loaded) {
    unfinished_ = std::move(loaded.unfinished);
    entries_at_load_ = loaded.history.entries_before(loaded.history.present());
    screens_.close_all();
    if (stage_) {
        stage_->resume(Snapshot(std::move(loaded.history)), story_time());
    } else {
        stage_.emplace(context(), graphics_, Snapshot(std::move(loaded.history)), story_time());
    }
    note_saved();
    autosave_.start_from(*stage_);
    if (data_.slots) data_.slots->move_to_next_automatic_slot();
}

/// A player whom a patch has set back to a choice need not make all their later picks again.
void Game::offer_rest_of_route() {
    if (!unfinished_ || !stage_ || stage_->playthrough().is_beyond_history()) return;
    const History& history = stage_->history();
    entries_at_load_ = std::min(entries_at_load_, history.entries_before(history.present()));
    if (count_decisions(history, entries_at_load_) == 0) return;
    const std::shared_ptr<const UnfinishedRoute> unfinished = std::exchange(unfinished_, nullptr);
    try {
        LoadedSave further =
            replay_save(story_, join_routes(story_, history, unfinished->route, unfinished->first_unused),
                        {first_memory(), translation_});
        const bool is_further = further.nearness == Nearness::set_back
                                    ? count_decisions(further.history) > count_decisions(history)
                                    : further.history.now().place != history.now().place;
        if (!is_further) return;
        confirm(*this, say("The rest of your saved route is still there."), "Go on to where I was", [this, further] {
            if (const auto moved = notice_of(further.nearness)) tell(say(*moved));
            resume(further);
            autosave_.restart();
            saved_.reset();
        });
    } catch (const StoryError&) {
        // The player meets it by reading on.
    }
}

bool Game::can_save() {
    return data_.slots && stage_ && !stage_->history().empty();
}

bool Game::has_unsaved_progress() {
    if (!can_save() || !stage_ || stage_->playthrough().state().moment == Moment::end) return false;
    const StoryState& present = stage_->history().now();
    return saved_ != std::pair(present.place, present.memory);
}

void Game::note_saved() {
    if (!stage_) return;
    const StoryState& present = stage_->history().now();
    saved_ = {present.place, present.memory};
}

/// A save made in an interlude goes back to the last moment, unless that would undo a pick or a `rollback: stop`.
void Game::settle_decisions() {
    if (!can_save() || !stage_ || stage_->playthrough().state().moment != Moment::interlude) return;
    const StoryState& last = stage_->history().now();
    const StoryState& present = stage_->playthrough().state();
    if (last.moment == Moment::line && last.options.empty() && last.rollback_stops == present.rollback_stops) return;
    stage_->settle(story_time());
    follow_stage();
}

Bitmap Game::draw_thumbnail() {
    DrawList list;
    stage_.value().draw(story_time(), window_, list);
    const Vec2 size = theme_.stage.size * (thumbnail_width / theme_.stage.size.x);
    return data_.thumbnails.render(std::move(list), graphics_.store.textures(), stage_->view().viewport().stage,
                                   {round_to_int(size.x), std::max(1, round_to_int(size.y))});
}

void Game::save(const std::optional<std::string>& slot) {
    settle_decisions();
    if (!can_save() || !stage_ || !data_.slots) return;
    data_.slots->save(slot, stage_->history(), draw_thumbnail());
    note_saved();
}

void Game::save_automatically() {
    // It waits for the new line's first frame to be up, so as not to delay that.
    if (!stage_ || !data_.slots || !events_.empty() || data_.slots->is_saving() || autosave_.due(*stage_) > now_)
        return;
    const Autosave::Plan plan = autosave_.take(*stage_, now_);
    data_.slots->save(std::nullopt, stage_->history(), plan.wants_thumbnail ? draw_thumbnail() : Bitmap());
    if (plan.is_at_choice) {
        note_saved();
        data_.slots->move_to_next_automatic_slot();
    }
}

bool Game::save_before_leaving() {
    settle_decisions();
    if (has_unsaved_progress()) save(std::nullopt);
    if (data_.slots) data_.slots->wait();
    hear_of_saves();
    return !has_unsaved_progress() && data_.storage().failure() == Storage::Failure::none;
}

void Game::hear_of_saves() {
    while (const auto report = data_.slots ? data_.slots->take_report() : std::nullopt) {
        const bool was_failing = std::exchange(saves_are_failing_, !report->has_succeeded());
        if (report->has_succeeded()) {
            if (!report->automatic) tell(say("Saved"));
            continue;
        }
        saved_.reset();
        if (report->automatic && was_failing) continue;
        std::string reason = report->error;
        if (report->failure == Storage::Failure::full) reason = say("the browser's storage is full");
        if (report->failure == Storage::Failure::refused)
            reason = say("the browser does not let this page store anything");
        tell(say("The game was not saved: {1}", reason));
    }
}

void Game::refresh_progress() {
    if (stage_) data_.progress.note(stage_->playthrough().state());
    data_.progress.refresh();
    if (!stage_) return;
    Memory memory = stage_->playthrough().state().memory;
    data_.progress.recall(memory);
    for (std::size_t variable = story_.first_lasting; variable < memory.variables.size(); ++variable)
        stage_->set_variable(variable, memory.variables[variable]);
}

void Game::refresh_data() {
    refresh_progress();
    data_.refresh_marks();
    screens_.refresh();
}

void Game::export_data() {
    try {
        if (has_unsaved_progress()) save(std::nullopt);
        const std::string name = fmt::format("{} {:%Y-%m-%d %H.%M.%S}{}", safe_file_name(story_.title),
                                             local_time(seconds_since_1970()), export_extension);
        tell(say("Exported to {1}", data_.storage().export_file(name, data_.export_all())));
        screens_.refresh();
    } catch (const Error& error) {
        tell(say("Nothing was exported: {1}", error.what()));
    }
}

void Game::import_data(const std::filesystem::path& file) {
    try {
        const std::size_t saves = data_.import_all(read_file(file));
        const std::string language = data_.settings.settings().language;
        data_.settings.refresh();
        refresh_data();
        if (data_.settings.settings().language != language)
            speak(choose_language(story_, std::array{data_.settings.settings().language}));
        restyle();
        imports_.push_back({saves, data_.storage().commit()});
    } catch (const Error& error) {
        tell(say("Nothing was imported: {1}", error.what()));
    }
}

void Game::hear_of_imports() {
    while (!imports_.empty() && imports_.front().kept.wait_for(Seconds{}) == std::future_status::ready) {
        std::string notice = say("Imported. Saves added: {1}", std::to_string(imports_.front().saves));
        if (imports_.front().kept.get() != Storage::Failure::none)
            notice += '\n' + say("This browser is not keeping your saves. Export your data before you leave.");
        imports_.pop_front();
        tell(std::move(notice));
    }
}

}  // namespace katari
