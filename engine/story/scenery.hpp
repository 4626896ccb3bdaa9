#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/color.hpp"
#include "base/geometry.hpp"
#include "base/index.hpp"
#include "base/shared_array.hpp"
#include "base/shared_list.hpp"
#include "base/time.hpp"

/// What the stage is meant to show and play, once every movement has finished.
namespace katari {

struct Speaker;

/// The values that a number may have. The loader holds authors to these, and saves are held to the same.
struct Bounds {
    double least = 0;
    double most = 0;
};

namespace bounds {

inline constexpr Bounds share{0, 1};
inline constexpr Bounds pixels{-10'000, 10'000};
inline constexpr Bounds scale{0.01, 4};
inline constexpr Bounds order{-1000, 1000};
inline constexpr Bounds zoom{1, 4};
inline constexpr Bounds weather{0.1, 3};
inline constexpr Bounds duration{0, 600};
inline constexpr Bounds time_in_track{0, 1200};

}  // namespace bounds

struct Backdrop {
    std::optional<Color> color;
    std::string image;

    bool operator==(const Backdrop&) const = default;
};

/// A place on a stage of any size: a share of its width and height, and then some pixels.
struct Spot {
    /// Which part of a picture is put there.
    enum class Anchor : std::uint8_t { feet, middle, whole_stage };

    Vec2 share{0.5F, 1};
    Vec2 pixels;
    Anchor anchor = Anchor::feet;

    Vec2 on(Vec2 stage) const { return Vec2{share.x * stage.x, share.y * stage.y} + pixels; }
    bool operator==(const Spot&) const = default;
};

/// A speaker's portrait, or else an image.
struct Figure {
    std::optional<Index<Speaker>> speaker;
    std::string image;  ///< Of a prop or an illustration.
    Spot spot;
    float scale = 1;
    bool flipped = false;
    Color tint = white;
    int order = 0;

    bool is_same_as(const Figure& other) const { return speaker == other.speaker && image == other.image; }
    bool operator==(const Figure&) const = default;
};

struct Camera {
    Spot aim{{0.5F, 0.5F}};
    float zoom = 1;

    bool operator==(const Camera&) const = default;
};

struct Weather {
    enum class Kind : std::uint8_t { none, rain, snow };

    Kind kind = Kind::none;
    float strength = 1;

    bool operator==(const Weather&) const = default;
};

/// A looping sound. With no file, it is silence.
struct Track {
    std::string file;
    float volume = 1;
    Seconds fade{1};  ///< From whatever was playing before.
    std::optional<Seconds> loop_start;
    std::optional<Seconds> loop_end;

    bool operator==(const Track&) const = default;
};

/// How lines are shown.
enum class Layout : std::uint8_t { box, page, bubble };

struct Scenery {
    Backdrop backdrop;
    SharedList<Figure> figures;        ///< From back to front.
    SharedArray<std::uint32_t> faces;  ///< One for each speaker, on stage or not.
    Camera camera;
    Weather weather;
    Track music;
    Track ambience;
    Layout layout = Layout::box;

    const Figure* figure_of(Index<Speaker> speaker) const {
        for (const Figure& figure : figures) {
            if (figure.speaker == speaker) return &figure;
        }
        return nullptr;
    }

    bool operator==(const Scenery&) const = default;
};

enum class Transition : std::uint8_t { cut, fade, dissolve, slide, wipe };

/// How a change to the scenery is made.
struct Change {
    Transition transition = Transition::cut;
    Seconds length{};

    bool operator==(const Change&) const = default;
};

}  // namespace katari
