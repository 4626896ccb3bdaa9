#pragma once

#include <utility>

#include "stage/easel.hpp"
#include "story/state.hpp"
#include "theme/theme.hpp"

namespace katari {

/// Scenery with the pictures that draw it.
struct DressedScenery {
    Scenery scenery;
    const Picture* backdrop = nullptr;    ///< Null for a plain colour.
    std::vector<const Picture*> figures;  ///< One for each of the scenery's.
};

/// Knows which images a state needs, and holds those that are on screen.
class ScenePictures {
public:
    ScenePictures(const Story& story, const Theme& theme) : story_(story), theme_(theme) {}

    /// Whatever is not asked for again between these two is let go.
    void start() { from_before_ = std::exchange(in_use_, {}); }
    void finish() { from_before_.clear(); }

    void dress(DressedScenery& dressed, const Easel& easel);
    /// The line's speaker's face after each number of its commands, on the stage or in the box. None if it is not shown
    /// there.
    std::vector<const Picture*> faces_through(const StoryState& state, bool in_box, const Easel& easel);

    /// Adds every image that `state` will need, once.
    void add_requests(const StoryState& state, const Viewport& viewport, std::vector<ImageRequest>& requests) const;

private:
    ImageRequest backdrop_request(const Backdrop& backdrop, const Viewport& viewport) const;
    ImageRequest figure_request(const Figure& figure, std::uint32_t face, const Viewport& viewport) const;
    std::vector<ImageRequest> face_requests(const StoryState& state, bool in_box, const Viewport& viewport) const;
    const Picture* picture(const ImageRequest& request, const Easel& easel);

    const Story& story_;
    const Theme& theme_;
    std::map<ImageRequest, Picture> in_use_;
    std::map<ImageRequest, Picture> from_before_;
};

}  // namespace katari
