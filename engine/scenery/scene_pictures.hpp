#pragma once

#include <utility>

#include "story/state.hpp"
#include "theme/theme.hpp"
#include "ui/paint_context.hpp"

namespace katari {

/// Scenery with the pictures that draw it.
struct PicturedScenery {
    Scenery scenery;
    const Picture* backdrop = nullptr;    ///< Null for a plain colour.
    std::vector<const Picture*> figures;  ///< One for each of the scenery's.
    Vec2 overhang;            ///< How far the backdrop reaches past the stage on each side, in stage pixels.
    float magnification = 1;  ///< Above 1 for a backdrop that is too long to be kept at the window's resolution.
};

/// Knows which images a state needs, and holds those that are on screen.
class ScenePictures {
public:
    ScenePictures(const Story& story, const Theme& theme) : story_(story), theme_(theme) {}

    /// Whatever is not asked for again between these two is let go.
    void start() { from_before_ = std::exchange(in_use_, {}); }
    void finish() { from_before_.clear(); }

    void load(PicturedScenery& pictured, const PaintContext& paint);
    /// The figure of the line's speaker, with the face that they have after each number of the line's commands. Empty
    /// if they are not on the stage.
    std::vector<const Picture*> speaker_figures(const StoryState& state, const PaintContext& paint);
    /// The same faces, cut to fit a portrait's `frame` in the box. Empty if the frame is.
    std::vector<const Picture*> speaker_portraits(const StoryState& state, Rect frame, const PaintContext& paint);

    /// Adds every image that `state` will need, once.
    void add_requests(const StoryState& state, Rect portrait_frame, const Viewport& viewport,
                      std::vector<ImageRequest>& requests) const;

private:
    ImageRequest backdrop_request(const Backdrop& backdrop, const Viewport& viewport) const;
    ImageRequest figure_request(const Figure& figure, std::uint32_t face, const Viewport& viewport) const;
    std::vector<std::uint32_t> speaker_faces(const StoryState& state) const;
    std::vector<ImageRequest> figure_requests(const StoryState& state, const Viewport& viewport) const;
    std::vector<ImageRequest> portrait_requests(const StoryState& state, Rect frame, const Viewport& viewport) const;
    std::vector<const Picture*> pictures(const std::vector<ImageRequest>& requests, const PaintContext& paint);
    const Picture* picture(const ImageRequest& request, const PaintContext& paint);

    const Story& story_;
    const Theme& theme_;
    std::map<ImageRequest, Picture> in_use_;
    std::map<ImageRequest, Picture> from_before_;
};

}  // namespace katari
