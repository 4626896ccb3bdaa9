#pragma once

#include "scenery/scene_pictures.hpp"
#include "scenery/weather_view.hpp"

/// The picture behind the words. The story's state only says which backdrop, figures, camera and weather there are.
/// `ScenePictures` finds the images for those at the window's size, and `SceneView` draws them. During an interlude it
/// has the scenery from before and from after, and mixes the two by the time, so nothing is simulated and any frame can
/// be drawn alone. `StaticScenery` is the same picture at rest, for behind a menu.
namespace katari {

/// Draws the scenery: the backdrop, the figures and the weather, through the camera, at rest or on
/// the way from one arrangement to the next.
class SceneView {
public:
    SceneView(const Story& story, const Theme& theme, Motion motion);

    /// `began` is when the state's moment did.
    void show(const StoryState& state, Seconds began);
    void prepare(const StoryState& state, ScenePictures& pictures, const PaintContext& paint);
    /// `commands_given` is how far the line has got, which decides its speaker's face.
    void draw(std::size_t commands_given, Frame& frame) const;
    /// Over everything else.
    void draw_flash(Frame& frame) const;

    /// Where a speaker's portrait rests, in stage pixels. Empty if they are not there.
    Rect bounds_of(Index<Speaker> speaker, const Viewport& viewport) const;

private:
    /// From stage pixels, as they are with the camera at rest, to where it has taken them.
    struct CameraView {
        Vec2 shift;
        float zoom = 1;
    };

    CameraView view_of(const PicturedScenery& pictured) const;
    Rect figure_bounds(const Figure& figure, const Picture& picture, const Viewport& viewport) const;

    void draw_at_rest(const PicturedScenery& pictured, CameraView view, std::size_t commands_given, Frame& frame) const;
    void draw_backdrop_change(float amount, Frame& frame) const;
    void draw_figure_change(float amount, Frame& frame) const;
    static Quad backdrop_quad(const PicturedScenery& pictured, CameraView view, Frame& frame);
    Quad figure_quad(const Figure& figure, const Picture& picture, Rect rest, CameraView view, Frame& frame) const;
    Transition transition() const;
    Vec2 shake_offset(Frame& frame) const;

    const Story& story_;
    const Theme& theme_;
    Motion motion_;

    PicturedScenery before_;
    PicturedScenery after_;
    const Step::Action* action_ = nullptr;  ///< Of the interlude, if this is one.
    Seconds began_{};
    Seconds length_{};

    std::optional<Index<Speaker>> speaking_;
    /// The speaker's picture after each number of the line's commands.
    std::vector<const Picture*> line_faces_;
    std::vector<Eased> dimness_;

    WeatherView weather_;
};

/// Blacks out the window around the stage.
void draw_letterbox(Frame& frame);

}  // namespace katari
