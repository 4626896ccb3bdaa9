#include "game/player.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "game/story_assets.hpp"
#include "sdl/folders.hpp"

namespace katari {
namespace {

std::optional<std::filesystem::path> open_folder(const Story& story) {
    try {
        return sdl::user_folder(data_folder_name(story.id));
    } catch (const Error& error) {
        spdlog::warn("{}; nothing will be saved", error.what());
        return std::nullopt;
    }
}

bool needs_a_frame(const Event& event) {
    return std::holds_alternative<event::Line>(event) || std::holds_alternative<event::Choice>(event) ||
           std::holds_alternative<event::Revealed>(event) || std::holds_alternative<event::Prompt>(event) ||
           std::holds_alternative<event::End>(event) || std::holds_alternative<event::Screen>(event);
}

}  // namespace

Player::Player(const Story& story, const Theme& theme, Typesetter& typesetter, const PlayerOptions& options)
    : clock_(options.clock),
      trace_(options.trace),
      data_(story, options.remembers ? open_folder(story) : std::nullopt, options.settings),
      game_(story, theme, typesetter, data_, options.opening),
      window_(story.title, {round_to_int(theme.stage.size.x), round_to_int(theme.stage.size.y)},
              data_.settings.settings().renderer),
      audio_(theme, sound_files(story)),
      speech_(story.language) {
    clock_.hold_at_start();
    window_.set_full_screen(data_.settings.settings().full_screen);
    spdlog::debug("drawing with the {} renderer", window_.renderer_name());
}

bool Player::step() {
    const bool started = frames_ > 0;
    window_.wait(!started             ? Seconds{}
                 : clock_.is_paused() ? never
                                      : std::min(audio_wait_, next_frame_ - clock_.story()),
                 inputs_);
    const Seconds now = clock_.story();
    for (const Input& input : inputs_) {
        const auto* change = std::get_if<WindowInput>(&input);
        if (change != nullptr && !started && *change != WindowInput::closed) continue;
        if (change != nullptr) handle(*change);
        game_.handle(input, now);
    }
    pass_on_events(false);

    // A stream of pointer moves must not draw more frames than the display can show.
    if (!inputs_.empty()) next_frame_ = std::min(next_frame_, next_allowed_);
    if (!started || ((now >= next_frame_ || !game_.events().empty()) && !clock_.is_paused())) draw_frame(now);
    if (!started) finish_starting();
    follow_game();
    return !game_.is_over();
}

void Player::handle(WindowInput change) {
    if (change == WindowInput::hidden) clock_.pause();
    if (change == WindowInput::shown) clock_.resume();
    if (change == WindowInput::sound_lost) audio_.reopen();
}

void Player::finish_starting() {
    try {
        window_.watch_gamepads();
    } catch (const Error& error) {
        spdlog::warn("{}", error.what());
    }
    clock_.resume();
}

void Player::follow_game() {
    const Settings& settings = data_.settings.settings();
    window_.set_full_screen(settings.full_screen);
    audio_.set_volumes(settings.volumes);
    Stage* const stage = game_.stage();
    window_.set_text_field(stage != nullptr && game_.menu() == nullptr ? stage->text_field() : std::nullopt);
    if (stage != nullptr) {
        audio_.soundscape().follow(stage->playthrough().state().scenery);
        if (auto sounds = stage->view().take_expected_sounds()) audio_.soundscape().expect(std::move(*sounds));
    }
    audio_wait_ = audio_.update(clock_.real());
    if (speech_.take_failure())
        game_.tell("Nothing can be read aloud: speech-dispatcher is not installed, or did not start");
}

void Player::draw_frame(Seconds now) {
    const Seconds deadline = game_.draw(now, window_.size(), list_);
    if (window_.present(list_, game_.graphics().store.textures())) ++frames_;
    data_.store_marks();
    pass_on_events(true);

    // Counting from when this frame was due keeps the rate steady, though sleeps are whole milliseconds.
    const Seconds interval = window_.frame_interval();
    next_allowed_ = (now >= next_allowed_ && now < next_allowed_ + interval / 2 ? next_allowed_ : now) + interval;
    next_frame_ = std::max(deadline, next_allowed_);
}

void Player::pass_on_events(bool frame_is_up) {
    std::vector<Event>& events = game_.events();
    const auto end = frame_is_up ? events.end() : std::ranges::find_if(events, needs_a_frame);
    for (auto event = events.begin(); event != end && trace_; ++event) trace_->write(*event, {clock_.real(), frames_});
    for (auto event = events.begin(); event != end; ++event) {
        audio_.soundscape().hear(*event);
        if (const auto* speech = std::get_if<event::Speech>(&*event)) speech_.say(speech->text);
    }
    events.erase(events.begin(), end);
}

}  // namespace katari
