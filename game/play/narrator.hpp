#pragma once

#include "playback/events.hpp"
#include "settings/settings.hpp"

namespace katari {

/// Puts into words what a player may be unable to see or hear, as far as their settings ask.
class Narrator {
public:
    /// All must outlive it.
    Narrator(const Story& story, const Translation& translation, const Settings& settings)
        : story_(story), translation_(translation), settings_(settings) {}

    /// Speaks or captions `event`, if it has words or is a sound.
    void describe(const Event& event);
    /// Captions any change of music or ambience.
    void follow(const Scenery& scenery);
    /// Says the option or item that has the focus, if that has changed.
    void focus_on(std::string words);
    void say(const std::string& words);

    bool has_speech() const { return !speech_.empty(); }
    /// All that has gathered since the last call, as one, so that no part cuts off another.
    std::optional<std::string> take_speech();
    std::optional<std::string> take_caption();

private:
    void caption(const std::string& file);

    const Story& story_;
    const Translation& translation_;
    const Settings& settings_;
    std::string speech_;
    std::string caption_;
    std::string focus_;
    std::string music_;
    std::string ambience_;
};

}  // namespace katari
