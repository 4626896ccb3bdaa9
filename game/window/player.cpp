#include "window/player.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/heap.hpp"
#include "play/story_assets.hpp"
#include "sdl/folders.hpp"
#include "sdl/locales.hpp"
#include "story/assets.hpp"
#include "story/director.hpp"
#include "window/sdl_thumbnails.hpp"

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

Bookmark first_bookmark(StartOptions start) {
    start.preferred_languages = sdl::preferred_languages();
    return {std::move(start)};
}

PixelSize stage_size(const Game& game) {
    return {round_to_int(game.appearance().theme().stage.size.x), round_to_int(game.appearance().theme().stage.size.y)};
}

/// Whether `event` says that something is on screen, and so must wait for the frame that shows it.
bool needs_a_frame(const Event& event) {
    return std::holds_alternative<event::Line>(event) || std::holds_alternative<event::Choice>(event) ||
           std::holds_alternative<event::Revealed>(event) || std::holds_alternative<event::Prompt>(event) ||
           std::holds_alternative<event::End>(event) || std::holds_alternative<event::Screen>(event);
}

}  // namespace

Player::Session::Session(std::shared_ptr<const StoryBundle> played, Graphics& graphics, const PlayerOptions& options,
                         const Bookmark& bookmark)
    : bundle(std::move(played)),
      data(bundle->story, options.remembers ? open_folder(bundle->story) : std::nullopt, options.settings,
           sdl_thumbnails, options.storage),
      game(*bundle, graphics, data, bookmark) {
    if (options.remembers && !data.slots)
        game.announcer().notify(game.appearance().phrase("Nothing can be saved on this computer."));
}

Player::Preloaded Player::preload(std::shared_ptr<const StoryBundle> bundle, const PlayerOptions& options,
                                  const Bookmark& bookmark) {
    Preloaded early{std::make_unique<Graphics>(image_loader(bundle->story, options.decode_image))};
    early.session = std::make_unique<Session>(std::move(bundle), *early.graphics, options, bookmark);
    return early;
}

Player::Preloaded Player::preload_in_parallel(const std::function<std::shared_ptr<const StoryBundle>()>& open,
                                              const PlayerOptions& options) {
    const Bookmark bookmark = first_bookmark(options.start);
    Preloaded early;
    auto display = std::make_unique<sdl::ParallelVideoInit>([&] {
        expect_large_allocations();
        early = preload(open(), options, bookmark);
        // The window is most likely to be the size of the stage.
        DrawList list;
        if (!early.session->data.settings.settings().full_screen)
            early.session->game.draw({}, stage_size(early.session->game), list);
    });
    early.display = std::move(display);
    return early;
}

Player::Player(std::shared_ptr<const StoryBundle> bundle, PlayerOptions options)
    : Player(preload(std::move(bundle), options, first_bookmark(options.start)), std::move(options)) {}

Player::Player(const std::function<std::shared_ptr<const StoryBundle>()>& open, PlayerOptions options)
    : Player(preload_in_parallel(open, options), std::move(options)) {}

Player::Player(Preloaded early, PlayerOptions&& options)
    : options_(std::move(options)),
      trace_(options_.trace),
      graphics_(std::move(early.graphics)),
      session_(std::move(early.session)),
      window_(game().appearance().title(), stage_size(game()), session_->data.settings.settings().renderer),
      audio_(game().appearance().theme(), sound_files(game().story())) {
    clock_.hold_at_start();
    window_.set_full_screen(session_->data.settings.settings().full_screen);
    spdlog::debug("drawing with the {} renderer", window_.renderer_name());
    const bool wants_gpu = session_->data.settings.settings().renderer == RendererChoice::gpu;
    if (!wants_gpu || window_.renderer_name() != "software") return;
    // Fail only if the command line asked for the GPU. A choice made in the menu must not lock the player out of it.
    if (with_assignments(options_.settings).renderer == RendererChoice::gpu) throw Error("cannot draw with the GPU");
    spdlog::warn("cannot draw with the GPU; drawing in software");
}

void Player::replace(std::shared_ptr<const StoryBundle> bundle, const Bookmark& bookmark) {
    session_->data.store_marks();
    retired_ = std::exchange(session_, std::make_unique<Session>(std::move(bundle), *graphics_, options_, bookmark));
    clock_.restart_story();
    next_allowed_ = {};
    graphics_->atlas.clear();
    audio_.soundscape().set_theme(game().appearance().theme());
    redraw();
}

void Player::forget_files() {
    graphics_->images.clear();
    audio_.soundscape().forget_files();
}

void Player::replace_typed(std::string text) {
    game().replace_typed(std::move(text));
    redraw();
}

void Player::trace(const Event& event) {
    if (trace_) trace_->write(event, {clock_.real(), frames_});
}

bool Player::step(Overlay* overlay) {
    try {
        return take_step(overlay);
    } catch (const StoryError&) {
        game().step_back();
        game().saver().save_before_leaving();
        throw;
    }
}

bool Player::take_step(Overlay* overlay) {
    const bool started = frames_ > 0;
    const Seconds idle = clock_.is_paused() ? never : std::min(audio_wait_, next_frame_ - clock_.story());
    window_.wait(started ? idle : Seconds{}, inputs_);
    const Seconds now = clock_.story();
    for (const Input& input : inputs_) handle(input, now, overlay);
    pass_on_events(false);

    // A stream of pointer moves must not draw more frames than the display can show.
    if (!inputs_.empty()) next_frame_ = std::min(next_frame_, next_allowed_);
    if (!started || ((now >= next_frame_ || !game().events().empty()) && !clock_.is_paused())) draw_frame(now, overlay);
    if (!started) finish_starting();
    follow_game(overlay);
    retired_.reset();
    return !game().is_over();
}

void Player::handle(const Input& input, Seconds now, Overlay* overlay) {
    if (const auto* change = std::get_if<WindowInput>(&input)) {
        if (frames_ == 0 && *change != WindowInput::closed) return;
        if (*change == WindowInput::hidden) clock_.pause();
        if (*change == WindowInput::shown) clock_.resume();
        if (*change == WindowInput::sound_lost) audio_.reopen();
    }
    if (overlay == nullptr || !overlay->handle(input)) game().handle(input, now);
}

/// Whatever is slow and can wait until the first frame is up.
void Player::finish_starting() {
    try {
        const StoryBundle& bundle = *session_->bundle;
        const std::filesystem::path icon = !bundle.icon.empty() || bundle.story.icon.empty()
                                               ? bundle.icon
                                               : bundle.story.files->fetch(bundle.story.icon);
        window_.watch_gamepads();
        if (!icon.empty())
            window_.set_icon(options_.decode_image({&icon, 1}, {.size = {128, 128}, .fit = Fit::contain}));
    } catch (const Error& error) {
        spdlog::warn("{}", error.what());
    }
    clock_.resume();
}

/// Brings the window, the sound and speech into line with the game's settings and state.
void Player::follow_game(const Overlay* overlay) {
    const Settings& settings = session_->data.settings.settings();
    window_.set_full_screen(settings.full_screen);
    window_.set_title(game().appearance().title());
    audio_.set_volumes(settings.volumes, game().appearance().theme().duck);
    const auto field = overlay != nullptr ? overlay->text_field() : std::nullopt;
    window_.set_text_field(field ? field : game().text_field());
    if (Stage* const stage = game().stage()) {
        audio_.soundscape().follow(stage->playthrough().state().scenery);
        if (auto sounds = stage->view().take_expected_sounds()) audio_.soundscape().expect(std::move(*sounds));
    }
    audio_wait_ = audio_.update(clock_.real());
    follow_speech();
}

void Player::follow_speech() {
    constexpr Seconds polling{0.05};
    if (speech_.is_speaking()) {
        audio_wait_ = std::min(audio_wait_, polling);
    } else if (std::exchange(awaits_speech_, false)) {
        game().announcer().speech_has_ended();
        redraw();
    }
    if (speech_.take_failure())
        game().announcer().notify(game().appearance().phrase(
            "Nothing can be read aloud: speech-dispatcher is not installed, or did not start"));
}

void Player::draw_frame(Seconds now, Overlay* overlay) {
    const Seconds began = clock_.real();
    Seconds deadline = game().draw(now, window_.size(), list_);
    if (overlay != nullptr) deadline = std::min(deadline, now + overlay->draw(window_.size(), frame_cost_, list_));
    if (window_.present(list_, graphics_->store.textures())) ++frames_;
    frame_cost_ = clock_.real() - began;
    session_->data.store_marks();
    pass_on_events(true);

    // Counting from when this frame was due keeps the rate steady, though sleeps are whole milliseconds.
    const Seconds interval = window_.frame_interval();
    next_allowed_ = (now >= next_allowed_ && now < next_allowed_ + interval / 2 ? next_allowed_ : now) + interval;
    next_frame_ = std::max(deadline, next_allowed_);
}

/// Gives the game's events to the trace, the sound and speech. Until the frame is up, it stops at the first that
/// `needs_a_frame`.
void Player::pass_on_events(bool frame_is_up) {
    std::vector<Event>& events = game().events();
    const auto end = frame_is_up ? events.end() : std::ranges::find_if(events, needs_a_frame);
    for (auto event = events.begin(); event != end; ++event) trace(*event);
    for (auto event = events.begin(); event != end; ++event) {
        audio_.soundscape().play(*event);
        if (std::holds_alternative<event::VoicePlayed>(*event)) speech_.stop();
        if (const auto* speech = std::get_if<event::Speech>(&*event)) {
            speech_.say(speech->text, game().appearance().translation().language(game().story()));
            awaits_speech_ = true;
        }
    }
    events.erase(events.begin(), end);
}

}  // namespace katari
