#pragma once

#include "play/appearance.hpp"
#include "play/game_clock.hpp"
#include "play/narrator.hpp"
#include "ui/badge.hpp"
#include "ui/menu.hpp"

namespace katari {

/// All that a game reports. Every event passes through it on the way to the shell. It also shows notices, and adds
/// captions and speech for the players who have asked for them.
class Announcer {
public:
    /// Both must outlive it.
    Announcer(const Appearance& appearance, const GameClock& clock);

    void emit(Event event);
    /// Tells the player something, such as that a save is made: on screen, in speech, and as an event.
    void notify(std::string notice);

    /// Reads `event` aloud without emitting it, as for a line that is up already.
    void read_aloud(const Event& event) { narrator_.describe(event); }
    /// Captions any change of music or ambience.
    void follow(const Scenery& scenery) { narrator_.follow(scenery); }
    /// Reads aloud the option that has the focus, if that has changed. `revision` is the play-through's.
    void follow_option(const StoryState& state, std::uint64_t revision, std::optional<std::size_t> focus);
    /// Reports whatever has changed in the menu that is up. It is null while the story is.
    void follow_menu(Menu* menu);
    /// Gives out the captions and speech that have gathered. It is called at the end of each step. While a voice is
    /// playing, speech is kept back for a later call.
    void flush(bool is_voice_playing);
    /// The shell tells it when the speech service has said all that it was given.
    void speech_has_ended() { is_speaking_ = false; }
    bool is_holding_speech() const { return is_holding_speech_; }
    /// Whether anything is being read aloud, or is waiting to be.
    bool is_reading_aloud() const { return is_speaking_ || is_holding_speech(); }

    /// After a change of theme or language. Whatever was on screen goes.
    void restyle();
    void draw(const PaintContext& paint, Frame& frame);

    /// The shell reads these after a step, and clears them.
    std::vector<Event>& events() { return events_; }
    /// The caption that is up; empty if none is.
    std::string_view caption() const { return badges_->caption.text(clock_.now()); }

private:
    struct Badges {
        explicit Badges(const Presentation& presentation) : notice(presentation, 0.5F), caption(presentation, 1) {}

        Badge notice;
        Badge caption;
    };

    const Appearance& appearance_;
    const GameClock& clock_;
    Narrator narrator_;
    std::vector<Event> events_;
    std::unique_ptr<Badges> badges_;

    bool is_speaking_ = false;
    bool is_holding_speech_ = false;  ///< The last `flush` kept some back.

    // What was last reported.
    std::optional<std::pair<std::uint64_t, std::size_t>> option_;  ///< The play-through's revision, and the focus.
    std::string menu_name_;
    std::string menu_note_;
};

}  // namespace katari
