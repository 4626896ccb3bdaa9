#pragma once

#include <optional>
#include <variant>

#include "base/match.hpp"
#include "markup/markup.hpp"
#include "story/scenery.hpp"

/// The steps of a compiled story, in three groups. Code that looks at steps has no default case: it names each control
/// step and each interaction, and may take the directions together as `step::Direction`. So a new kind of step does not
/// compile until every such place has answered for it. docs/architecture.md lists what adding one takes.
namespace katari {

struct Landmark;
struct Scene;
struct Step;

namespace step {

// Control steps decide where play goes and what the variables hold. The player sees nothing of them.

/// Within its scene, and always forwards.
struct Jump {
    Index<Step> target;
};

struct JumpUnless {
    Expression condition;
    Index<Step> target;
    Index<Step> end;  ///< Where its branches meet again.
};

struct Goto {
    Index<Scene> scene;
};

struct Call {
    Index<Scene> scene;
};

struct Return {};

struct End {
    std::optional<std::string> name;
};

struct Set {
    Assignment assignment;
    /// If the variable is `lasting`, this tells the step from all others in the story. Otherwise it is 0.
    std::uint64_t lasting_key = 0;
    std::uint32_t context = 0;  ///< See fingerprint.hpp.
};

using ControlSteps = std::variant<Jump, JumpUnless, Goto, Call, Return, End, Set>;

// Interactions wait for the player. Saves, rollback and the backlog rest on them.

struct Option {
    Markup text;
    std::optional<Expression> condition;
    Index<Step> target;
    std::uint64_t identity = 0;
    std::optional<std::uint32_t> named;  ///< Its place in `Scope::options`, if it has an id.
    bool once = false;
    std::uint32_t outcome = 0;  ///< See fingerprint.hpp.
    Index<Landmark> landmark;
    Position position;
};

struct Say {
    std::optional<Index<Speaker>> speaker;
    Index<Landmark> landmark;  ///< Within its scene.
    Markup text;
    std::string voice;
    bool interruptible = false;  ///< If so, the next step is the `Choose` that holds its interruptions.
};

struct Choose {
    std::vector<Option> options;
    Index<Step> after;  ///< Where play goes on if no option is taken.
    Seconds timeout = never;
    std::optional<std::uint32_t> on_timeout;  ///< The option that is then taken.
    std::uint32_t context = 0;                ///< Tells it from others with the same options; see fingerprint.hpp.
};

struct Ask {
    std::size_t variable = 0;
    Markup prompt;
};

using Interactions = std::variant<Say, Choose, Ask>;

// Directions tell the stage, the sound or the host what to do. Play always goes on to the next step, with the same
// variables.

struct SetBackdrop {
    Backdrop backdrop;
    Change change;
};

struct SetFace {
    Index<Speaker> speaker;
    std::uint32_t face = 0;
};

/// Brings a figure on, or changes just what it gives of one that is there.
struct Show {
    Figure figure;  ///< As it would be if it were new.
    std::optional<std::uint32_t> face;
    bool sets_spot = false;
    bool sets_scale = false;
    bool sets_flip = false;
    bool sets_tint = false;
    bool sets_order = false;
    Change change;
};

struct Hide {
    Figure figure;
    Change change;
};

struct MoveCamera {
    std::optional<Spot> aim;
    std::optional<float> zoom;
    Seconds length{};
};

struct Shake {
    float reach = 0;  ///< In stage pixels.
    Seconds length{};
};

struct Flash {
    Color color;
    Seconds length{};
};

struct Card {
    Markup text;
    Seconds length{};
};

struct Wait {
    Seconds length{};
};

struct SetWeather {
    Weather weather;
};

struct SetLayout {
    Layout layout = Layout::box;
};

struct SetTrack {
    enum class Channel : std::uint8_t { music, ambience };

    Channel channel = Channel::music;
    Track track;
};

struct PlaySound {
    std::string file;
    float volume = 1;
    Seconds fade{};
};

struct StopRollback {};

/// An `event` for the host.
struct Signal {
    std::string name;
};

using Directions = std::variant<SetBackdrop, SetFace, Show, Hide, MoveCamera, Shake, Flash, Card, Wait, SetWeather,
                                SetLayout, SetTrack, PlaySound, Signal, StopRollback>;

template <class Kind>
concept Control = AlternativeOf<Kind, ControlSteps>;
template <class Kind>
concept Interaction = AlternativeOf<Kind, Interactions>;
template <class Kind>
concept Direction = AlternativeOf<Kind, Directions>;

}  // namespace step

struct Step {
    /// One variant, and not three nested ones, so that asking for a kind of step takes one test.
    using Action = JoinedVariant<step::Interactions, step::ControlSteps, step::Directions>;

    Position position;
    Action action;
    std::uint32_t fingerprint = 0;  ///< See fingerprint.hpp.
};

/// What a play-through is waiting on. An interlude is a direction that takes time.
enum class Moment : std::uint8_t { line, choice, question, interlude, end };

}  // namespace katari
