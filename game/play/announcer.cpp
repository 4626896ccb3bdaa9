#include "play/announcer.hpp"

#include <utility>

namespace katari {

Announcer::Announcer(const Appearance& appearance, const GameClock& clock)
    : appearance_(appearance),
      clock_(clock),
      narrator_(appearance.story(), appearance.translation(), appearance.settings()) {
    restyle();
}

void Announcer::emit(Event event) {
    // A player who moves on during a voice has no wish to hear its line afterwards.
    const auto* line = std::get_if<event::Line>(&event);
    const bool moves_on = (line != nullptr && !line->continues) || std::holds_alternative<event::Pick>(event) ||
                          std::holds_alternative<event::Screen>(event);
    if (moves_on && std::exchange(is_holding_speech_, false)) narrator_.take_speech();
    narrator_.describe(event);
    events_.push_back(std::move(event));
}

void Announcer::notify(std::string notice) {
    badges_->notice.show_briefly(notice, clock_.now());
    emit(event::Notice{std::move(notice)});
}

void Announcer::follow_option(const StoryState& state, std::uint64_t revision, std::optional<std::size_t> focus) {
    const std::size_t nth = focus.value_or(state.options.size());
    if (option_ == std::pair(revision, nth)) return;
    option_ = {revision, nth};
    narrator_.focus_on(nth < state.options.size() ? state.options[nth].text.plain() : "");
}

void Announcer::follow_menu(Menu* menu) {
    const std::string_view name = menu != nullptr ? std::string_view(menu->page().name) : "";
    if (name != menu_name_) {
        menu_name_ = name;
        emit(event::Screen{menu_name_});
        if (menu != nullptr) narrator_.say(menu->page().title);
    }
    const std::string_view note = menu != nullptr ? std::string_view(menu->page().note) : "";
    if (note != menu_note_) {
        menu_note_ = note;
        if (!note.empty()) emit(event::Notice{menu_note_});
    }
    if (menu != nullptr && menu->focused() != nullptr && appearance_.settings().speech)
        narrator_.focus_on(menu->focused()->item().spoken());
}

void Announcer::flush(bool is_voice_playing) {
    if (auto words = narrator_.take_caption()) badges_->caption.show_briefly(std::move(*words), clock_.now());
    is_holding_speech_ = is_voice_playing && narrator_.has_speech();
    if (is_holding_speech_) return;
    if (auto words = narrator_.take_speech()) {
        events_.emplace_back(event::Speech{std::move(*words)});
        is_speaking_ = true;
    }
}

void Announcer::restyle() {
    badges_ = std::make_unique<Badges>(appearance_.presentation());
}

void Announcer::draw(const PaintContext& paint, Frame& frame) {
    badges_->caption.draw(paint, frame);
    badges_->notice.draw(paint, frame);
}

}  // namespace katari
