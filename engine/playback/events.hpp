#pragma once

#include <variant>

#include "base/cue.hpp"
#include "story/director.hpp"

/// What a play-through tells whoever drives it. Events are read after a step, never called back.
namespace katari {

enum class Mode : std::uint8_t { normal, fast_forward, skip, jump, automatic };

/// Why a mode ended without the player ending it.
enum class StopReason : std::uint8_t { none, new_line, choice, end, endless, question };

namespace event {

struct Line {
    std::string scene;
    std::optional<std::string> speaker;
    std::string text;
    bool continues = false;  ///< It is the rest of the last line, whose voice plays on.
};

struct Choice {
    std::vector<std::string> options;
    std::optional<std::size_t> picked;  ///< From 1; 0 if time ran out.
    bool interrupts = false;
    std::optional<Seconds> timeout;
};

struct Pick {
    std::size_t picked = 0;  ///< From 1; 0 if time ran out.
};

struct Question {
    std::string variable;
    std::string prompt;
    std::optional<std::string> answer;
};

struct Card {
    std::string text;
};

struct End {
    std::optional<std::string> ending;
    std::vector<std::pair<std::string, Value>> variables;
};

/// From `[event name]`.
struct Signal {
    std::string name;
};

/// A menu has opened; with no name, the story is back.
struct Screen {
    std::string name;
};

/// Something to be read aloud.
struct Speech {
    std::string text;
};

/// Something that the player has been told, such as that a save is made.
struct Notice {
    std::string text;
};

/// The whole of a line is now on screen.
struct Revealed {};

/// The line is waiting for the player.
struct Prompt {
    bool more = false;  ///< The same line goes on.
};

struct CueSounded {
    Cue cue = Cue::blip;
    float pitch = 1;
};

struct VoicePlayed {
    std::string file;
};

struct SoundPlayed {
    std::string file;
    float volume = 1;
    Seconds fade{};
};

struct ModeChanged {
    Mode mode = Mode::normal;
    StopReason reason = StopReason::none;
};

}  // namespace event

using Event = std::variant<event::Line, event::Choice, event::Pick, event::Question, event::Card, event::VoicePlayed,
                           event::End, event::Signal, event::Screen, event::Speech, event::Notice, event::Revealed,
                           event::Prompt, event::CueSounded, event::SoundPlayed, event::ModeChanged>;

/// The line, choice, question, card or end that `state` rests on. Other interludes have no event.
std::optional<Event> describe_moment(const Story& story, const StoryState& state);

/// The options of a choice, or the interruptions of a line.
event::Choice describe_options(const Story& story, const StoryState& state);

/// Adds an event for each signal, card and sound that `director` has passed. Sounds are dropped if `pace` is hurried.
void add_happenings(const Director& director, Pace pace, std::vector<Event>& events);

/// Adds the events that a line gives even when it is never shown, apart from those among its first `commands_given`.
void add_signals(const SpokenLine& line, std::vector<Event>& events, std::size_t commands_given = 0);

}  // namespace katari
