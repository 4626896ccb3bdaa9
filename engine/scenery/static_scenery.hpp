#pragma once

#include "scenery/scene_view.hpp"

namespace katari {

/// The scenery behind a menu, at rest and with no box.
class StaticScenery {
public:
    StaticScenery(const Story& story, const Theme& theme)
        : pictures_(story, theme), view_(story, theme, Motion::reduced) {}

    void show(const StoryState& state);
    void draw(const PaintContext& paint, Frame& frame);

private:
    StoryState state_;
    ScenePictures pictures_;
    SceneView view_;
    std::optional<Viewport> prepared_for_;
};

}  // namespace katari
