#pragma once

#include <map>
#include <optional>

#include "base/numerals.hpp"
#include "story/outline.hpp"
#include "story/scene_list.hpp"
#include "vfs/files.hpp"

/// A loaded story, and playing it with no clock, window or sound.
///
/// - A `Story` never changes, and it is flat: branches and options are jumps within a scene's one list of steps
///   (steps.hpp), so a place in it is just two numbers.
/// - A `StoryState` (state.hpp) is one play-through of it. The `Director` runs steps from one *moment*, where play
///   waits for the player, to the next.
/// - A `History` keeps the latest states, for rollback and the backlog, and the `Journal` of the whole route.
/// - matching/ gives steps names that survive edits to the story. Saves, read marks and translations hold those.
namespace katari {

/// Images that are drawn one over another.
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

/// A named ending, and the first `End` step that gives it.
struct Ending {
    std::string name;
    Place place;
};

struct Story {
    std::shared_ptr<const Files> files;  ///< Those in its folder.
    std::string main_file;
    std::string title;
    std::string id;
    bool has_own_id = false;
    std::string icon;
    std::string language;
    Numerals numerals;              ///< That language's.
    Scope scope;                    ///< Also names the scenes.
    std::size_t first_lasting = 0;  ///< The variables from this one on outlive a play-through.
    NameTable speaker_ids;
    std::vector<Speaker> speakers;
    SceneList scenes;
    std::vector<SceneOutline> outlines;  ///< By scene.
    std::size_t landmark_count = 0;      ///< In all its scenes.
    std::vector<Ending> endings;         ///< Each name once, in the order of the story.
    Index<Scene> start;
    std::vector<Asset> assets;  ///< A pack leaves out the lines' voices.
    bool has_assets = false;
    std::vector<std::string> font_families;       ///< Each that its text or theme asks for by name.
    std::map<std::string, std::string> captions;  ///< By the portable paths of sounds.
    std::map<std::uint64_t, std::string> ids;     ///< As the author spelt them, by the identities that they give.
    std::vector<Locale> locales;
    std::map<std::string, std::string> renamed;  ///< The present names of things, by their former names, folded.
    std::uint64_t digest = 0;                    ///< It changes with any edit that could move or alter a step.

    const Step& at(Place place) const { return scenes[place.scene].steps[place.step]; }
};

Position position_of(const Scene& scene, const Landmark& landmark);

/// Sets `scenes` and all that is counted from them.
void set_scenes(Story& story, std::vector<Scene> scenes);

}  // namespace katari
