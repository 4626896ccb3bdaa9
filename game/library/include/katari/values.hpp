#pragma once

// What passes between a player and its host. Every failure is a std::runtime_error with a message for a person.

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace katari {

using Variable = std::variant<double, std::string, bool>;
using Variables = std::map<std::string, Variable>;

struct StoryEvent {
    enum class Kind {
        line,      ///< `text` has no markup.
        choice,    ///< With `options`.
        question,  ///< `text` is its prompt.
        signal,    ///< `text` is the name from an `event` step or an `[event]` tag.
        revealed,  ///< The line is whole.
        end,       ///< `text` is the ending's name, if it has one.
    };

    Kind kind = Kind::line;
    std::string text;
    std::string speaker;
    std::vector<std::string> options;
};

}  // namespace katari
