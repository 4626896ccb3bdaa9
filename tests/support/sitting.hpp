#pragma once

#include "app/game.hpp"
#include "support/stories.hpp"

namespace katari {

/// One run of a game on a manual clock, with its player's data in `folder`.
class Sitting {
public:
    /// Text is instant unless `settings` say otherwise. With no scene, it opens on the title screen.
    Sitting(LoadedStory story, const std::filesystem::path& folder, Strings settings = {},
            std::optional<std::string> scene = "start");

    /// Each of these is followed by a frame, and each tap by half a second.
    void send(const Input& input);
    void tap(const std::string& key, int times = 1);
    void wait(double seconds);
    /// Steers by keyboard to the item whose words hold `words`, and accepts it.
    void pick(std::string_view words);

    const StoryState& state() { return game.stage()->playthrough().state(); }
    std::string line() { return state().line.value().plain(); }
    /// Empty while the story is up.
    std::string screen() { return game.menu() != nullptr ? game.menu()->page().name : ""; }
    /// The words of each item of the menu that is up.
    Strings items();

    /// The member `text` of each such event so far; then it forgets them.
    template <class Kind>
    Strings take(std::string Kind::*text) {
        Strings texts;
        std::erase_if(events, [&](const Event& event) {
            if (const auto* found = std::get_if<Kind>(&event)) texts.push_back(found->*text);
            return std::holds_alternative<Kind>(event);
        });
        return texts;
    }
    Strings take_notices();

    StoryBundle loaded;
    Graphics graphics;
    PlayerData data;
    Game game;
    PixelSize window{1280, 720};
    Seconds now{};
    Seconds deadline{};
    DrawList list;
    std::vector<Event> events;

private:
    void frame();
};

}  // namespace katari
