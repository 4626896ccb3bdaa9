#pragma once

#include <string_view>

#include "katari/output.hpp"
#include "katari/values.hpp"

namespace katari {

struct TextOptions {
    float width = 1000;  ///< Of a row, in pixels at a scale of 1.
    int rows = 3;        ///< Of a page.
    std::string theme;   ///< YAML, such as "text: {size: 24}".
    std::string language;
};

/// Lines of animated text, with no box and no story. Each `now` is in seconds on the host's clock, and never goes back.
/// Font files, icons and sounds come from the folder that is the working one when it is made.
class KATARI_API TextPlayer {
public:
    explicit TextPlayer(const TextOptions& options = {});
    TextPlayer(TextPlayer&&) noexcept;
    TextPlayer& operator=(TextPlayer&&) noexcept;
    ~TextPlayer();

    /// Starts a line. Put anything that a user has typed in `values`, and name it as `{name}`: a value is never markup.
    void say(std::string_view markup, double now, const Variables& values = {});
    /// Completes what is typing, or else turns the page. Gives false if the line was whole already.
    bool advance(double now);
    /// Moves on to `now`. `x` and `y` are the top left corner of the text.
    Drawing draw(double now, float x, float y, float scale = 1);

    /// Only `signal` and `revealed`. A line that is replaced still gives all its signals.
    std::vector<StoryEvent> take_events();
    Sound sound() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace katari
