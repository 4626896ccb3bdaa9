#include "game/player.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/match.hpp"
#include "game/story_assets.hpp"
#include "sdl/folders.hpp"

namespace katari {
namespace {

std::optional<std::filesystem::path> open_folder(const Story& story) {
    try {
        return sdl::user_folder(data_folder_name(story.id));
    } catch (const Error& error) {
        spdlog::warn("{}; lines read now will not be remembered", error.what());
        return std::nullopt;
    }
}

bool needs_a_frame(const Event& event) {
    return std::holds_alternative<event::Line>(event) || std::holds_alternative<event::Choice>(event) ||
           std::holds_alternative<event::Revealed>(event) || std::holds_alternative<event::Prompt>(event) ||
           std::holds_alternative<event::End>(event);
}

}  // namespace

Player::Player(const Story& story, const Theme& theme, Typesetter& typesetter, const PlayerOptions& options)
    : settings_(options.settings),
      clock_(options.clock),
      trace_(options.trace),
      folder_(options.remembers ? open_folder(story) : std::nullopt),
      progress_(story, folder_ ? std::optional(*folder_ / "progress") : std::nullopt),
      mark_file_(folder_ ? std::optional(ReadMarkFile(*folder_ / "read-marks.txt")) : std::nullopt),
      marks_(story, mark_file_ ? mark_file_->load() : std::vector<ReadMark>{}),
      graphics_(image_loader(story)),
      audio_(theme, sound_files(story)) {
    clock_.pause();
    audio_.set_volumes(settings_.volumes);
    Memory memory = fresh_memory(story.scope, options.opening.seed);
    progress_.recall(memory);
    stage_.emplace(Production{story, theme, typesetter, graphics_, marks_, sound_files(story), settings_.preferences,
                              options.opening.seed},
                   opening_scene(story, options.opening), opening_memory(story, options.opening, memory),
                   clock_.story());
    window_.emplace(story.title, PixelSize{round_to_int(theme.stage.size.x), round_to_int(theme.stage.size.y)},
                    settings_.renderer);
    if (settings_.full_screen) window_->toggle_full_screen();
    spdlog::debug("drawing with the {} renderer", window_->renderer_name());
}

bool Player::step() {
    const bool started = frames_ > 0;
    window_->wait(!started             ? Seconds{}
                  : clock_.is_paused() ? never
                                       : std::min(audio_wait_, next_frame_ - clock_.story()),
                  inputs_);
    const Seconds now = clock_.story();
    for (const Input& input : inputs_) handle(input, now);
    pass_on_events(false);
    if (stage_->take_full_screen_request()) window_->toggle_full_screen();

    // A stream of pointer moves must not draw more frames than the display can show.
    if (!inputs_.empty()) next_frame_ = std::min(next_frame_, next_allowed_);
    const bool is_due = now >= next_frame_ || !stage_->events().empty() || stage_->playthrough().mode() == Mode::jump;
    if (!started || (is_due && !clock_.is_paused())) draw_frame(now);
    if (!started) clock_.resume();
    progress_.note(stage_->playthrough().state());
    window_->set_text_field(stage_->text_field());
    audio_.soundscape().follow(stage_->playthrough().state().scenery);
    if (auto sounds = stage_->view().take_expected_sounds()) audio_.soundscape().expect(std::move(*sounds));
    audio_wait_ = audio_.update(clock_.real());
    if (closed_) store_marks();
    return !closed_ && !stage_->is_over();
}

void Player::handle(const Input& input, Seconds now) {
    match(
        input, [&](const KeyInput& key) { keyboard_.handle(key, *stage_, now); },
        [&](const PointerInput& pointer) { stage_->point(pointer, now); },
        [&](const TextInput& text) { stage_->type(text, now); }, [&](WindowInput change) { handle(change, now); });
}

void Player::handle(WindowInput change, Seconds now) {
    if (change == WindowInput::closed) closed_ = true;
    if (frames_ == 0) return;
    switch (change) {
        case WindowInput::focused: keyboard_.gain_focus(now); break;
        case WindowInput::unfocused: keyboard_.lose_focus(*stage_, now); break;
        case WindowInput::hidden: clock_.pause(); break;
        case WindowInput::shown: clock_.resume(); break;
        default: break;
    }
}

void Player::draw_frame(Seconds now) {
    stage_->update(now);
    const Seconds deadline = stage_->draw(now, window_->size(), list_);
    if (window_->present(list_, graphics_.store.textures())) ++frames_;
    store_marks();
    pass_on_events(true);

    // Counting from when this frame was due keeps the rate steady, though sleeps are whole milliseconds.
    const Seconds interval = window_->frame_interval();
    next_allowed_ = (now >= next_allowed_ && now < next_allowed_ + interval / 2 ? next_allowed_ : now) + interval;
    next_frame_ = std::max(deadline, next_allowed_);
}

void Player::pass_on_events(bool frame_is_up) {
    std::vector<Event>& events = stage_->events();
    const auto end = frame_is_up ? events.end() : std::ranges::find_if(events, needs_a_frame);
    for (auto event = events.begin(); event != end && trace_; ++event) trace_->write(*event, {clock_.real(), frames_});
    for (auto event = events.begin(); event != end; ++event) audio_.soundscape().hear(*event);
    events.erase(events.begin(), end);
}

void Player::store_marks() {
    if (!mark_file_ || mark_file_->append(marks_.fresh())) marks_.forget_fresh();
}

}  // namespace katari
