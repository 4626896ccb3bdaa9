#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <variant>

#include "markup/markup.hpp"
#include "story/scenery.hpp"

/// A loaded story. It never changes, and it is flat: branches and options are jumps within a scene's
/// one list of steps, so a place in it is just two numbers.
namespace katari {

struct Scene;
struct Step;

/// Images that are drawn one over another, all of one size.
using Layers = std::vector<std::string>;

struct Speaker {
    Markup name;
    std::optional<Color> color;
    std::vector<Tag> style;  ///< Over each of their lines: their font, pace and style.
    float pitch = 1;         ///< Of their typing blip.
    NameTable face_names;
    std::vector<Layers> faces;  ///< The first is theirs until the story changes it.
    bool in_box = false;        ///< Whether their face is shown beside their lines.
    Position position;          ///< In the story's main file.
};

/// Something that stored data may point at. It is known by what it is, not by where it is, so that
/// it can be found after edits around it.
struct Landmark {
    enum class Kind : std::uint8_t { line, choice, option, call, question };

    std::uint64_t id = 0;     ///< From the author's `id`; else from the scene, `words`, and which repeat it is.
    std::uint64_t words = 0;  ///< From its kind, its speaker and its text without markup.
    Index<Step> step;
    Kind kind = Kind::line;
    bool named = false;  ///< Whether the author gave it an `id`.
};

namespace step {

struct Option {
    Markup text;
    std::optional<Expression> condition;
    Index<Step> target;
    std::uint64_t identity = 0;
    std::optional<std::uint32_t> named;  ///< Its place in `Scope::options`, if it has an id.
    bool once = false;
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
    Index<Step> after;
    Seconds timeout = never;
    std::optional<std::uint32_t> on_timeout;
    std::uint32_t context = 0;  ///< Tells it from others with the same options; see fingerprint.hpp.
};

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
    /// If the variable is `lasting`, this names the step in a way that outlives most edits. Otherwise it is 0.
    std::uint64_t lasting_key = 0;
};

struct Ask {
    std::size_t variable = 0;
    Markup prompt;
};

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
    float reach = 0;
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
    Track Scenery::*which = nullptr;
    Track track;
};

struct PlaySound {
    std::string file;
    float volume = 1;
    Seconds fade{};
};

struct StopRollback {};

struct Signal {
    std::string name;
};

}  // namespace step

struct Step {
    using Action =
        std::variant<step::Say, step::Choose, step::Jump, step::JumpUnless, step::Goto, step::Call, step::Return,
                     step::End, step::Set, step::Ask, step::SetBackdrop, step::SetFace, step::Show, step::Hide,
                     step::MoveCamera, step::Shake, step::Flash, step::Card, step::Wait, step::SetWeather,
                     step::SetLayout, step::SetTrack, step::PlaySound, step::Signal, step::StopRollback>;

    Position position;
    Action action;
    std::uint32_t fingerprint = 0;  ///< See fingerprint.hpp.
};

struct Scene {
    std::string file;
    std::vector<Step> steps;           ///< The last is always a `Return`.
    std::vector<Landmark> landmarks;   ///< In the order of their steps.
    std::size_t landmarks_before = 0;  ///< In all earlier scenes.
};

struct Place {
    Index<Scene> scene;
    Index<Step> step;

    bool operator==(const Place&) const = default;
};

/// A file that the story uses, and the first place that names it.
struct Asset {
    enum class Kind : std::uint8_t { image, sound, font };

    Kind kind = Kind::image;
    std::string path;  ///< Relative to the story's folder, and checked to be within it.
    std::string named_in;
    Position position;
};

/// A translation that the story has.
struct Locale {
    std::string language;
    std::string file;
};

struct Story {
    std::filesystem::path folder;
    std::string main_file;
    std::string title;
    std::string id;
    bool has_own_id = false;
    std::string icon;
    std::string language;
    Scope scope;                    ///< Also names the scenes.
    std::size_t first_lasting = 0;  ///< The variables from this one on outlive a play-through.
    NameTable speaker_ids;
    std::vector<Speaker> speakers;
    std::vector<Scene> scenes;
    Index<Scene> start;
    std::vector<Asset> assets;
    std::map<std::string, std::string> captions;  ///< By the portable paths of sounds.
    std::map<std::uint64_t, std::string> ids;     ///< As the author spelt them, by the identities that they give.
    std::vector<Locale> locales;
    std::map<std::string, std::string> renamed;  ///< The present names of things, by their former names, folded.
    std::uint64_t digest = 0;                    ///< It changes with any edit that could move or alter a step.

    const Step& at(Place place) const { return scenes[place.scene].steps[place.step]; }
    std::size_t landmark_count() const {
        return scenes.empty() ? 0 : scenes.back().landmarks_before + scenes.back().landmarks.size();
    }
};

Position position_of(const Scene& scene, const Landmark& landmark);

/// The first `End` step with each name, in the order of the story.
std::vector<Place> named_endings(const Story& story);
const std::string& ending_at(const Story& story, Place place);

}  // namespace katari
