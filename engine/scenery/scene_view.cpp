#include "scenery/scene_view.hpp"

#include <numbers>

namespace katari {
namespace {

constexpr Seconds dimming{0.2};
constexpr int wipe_strips = 12;

/// `quad` from the left up to an edge that has crossed it by `amount`, and is soft over a tenth of its width.
void draw_wiped(const Quad& quad, float amount, Frame& frame) {
    const float strip = quad.target.width / 10 / wipe_strips;
    const float solid = quad.target.x + amount * (quad.target.width + strip * wipe_strips) - strip * wipe_strips;
    frame.add(cropped(quad, quad.target.x, solid));
    for (int i = 0; i < wipe_strips; ++i) {
        Quad part = cropped(quad, solid + strip * static_cast<float>(i), solid + strip * static_cast<float>(i + 1));
        part.color = faded(part.color, 1 - (static_cast<float>(i) + 0.5F) / wipe_strips);
        frame.add(part);
    }
}

Quad with_opacity(Quad quad, float opacity) {
    quad.color = faded(quad.color, opacity);
    return quad;
}

/// `corner` is in stage pixels, after the camera has moved it.
Quad zoomed_quad(const Picture& picture, Vec2 corner, float zoom, Color color, const Frame& frame) {
    const Vec2 at = frame.viewport.to_pixels(corner);
    Quad quad = placed(picture, at, color);
    // A pixel of overlap keeps the soft edge of a zoomed backdrop off the stage.
    if (zoom != 1) quad.target = Rect{at.x, at.y, quad.target.width * zoom, quad.target.height * zoom}.grown(zoom);
    return quad;
}

void draw_entrance(Quad quad, Transition transition, float amount, Frame& frame) {
    if (transition == Transition::wipe) {
        draw_wiped(quad, amount, frame);
        return;
    }
    if (transition != Transition::slide) {
        frame.add(with_opacity(quad, amount));
        return;
    }
    const Rect stage = to_rect(frame.viewport.stage);
    const float outside = centre(quad.target).x < centre(stage).x ? stage.x - quad.target.width : stage.right();
    quad.target.x = std::round(std::lerp(outside, quad.target.x, amount));
    frame.add(quad);
}

std::optional<std::size_t> find_figure(const Scenery& scenery, const Figure& wanted) {
    const auto found =
        std::ranges::find_if(scenery.figures, [&](const Figure& each) { return each.is_same_as(wanted); });
    return found == scenery.figures.end() ? std::nullopt : std::optional(found.index());
}

}  // namespace

SceneView::SceneView(const Story& story, const Theme& theme, Motion motion)
    : story_(story),
      theme_(theme),
      motion_(motion),
      dimness_(story.speakers.size(), Eased(dimming)),
      weather_(motion) {}

void SceneView::show(const StoryState& state, Seconds began) {
    const bool interlude = state.moment == Moment::interlude;
    after_.scenery = state.scenery;
    before_.scenery = interlude ? state.interlude.before : state.scenery;
    action_ = interlude ? &story_.at(state.place).action : nullptr;
    began_ = began;
    length_ = state.interlude.length;

    speaking_ = state.moment == Moment::line && state.line ? state.line->speaker : std::nullopt;
    const bool speaker_is_seen = speaking_ && state.scenery.figure_of(*speaking_) != nullptr;
    for (Index<Speaker> who; who < dimness_.size(); ++who)
        dimness_[who].aim_at(speaker_is_seen && who != speaking_ ? 1 : 0, began);
}

void SceneView::prepare(const StoryState& state, ScenePictures& pictures, const PaintContext& paint) {
    pictures.load(before_, paint);
    pictures.load(after_, paint);
    line_faces_ = pictures.speaker_figures(state, paint);
    if (before_.scenery.weather != Weather{} || after_.scenery.weather != Weather{}) weather_.prepare(paint);
}

/// The camera turns as far towards its aim as it can without passing the backdrop's edge.
SceneView::CameraView SceneView::view_of(const PicturedScenery& pictured) const {
    const Vec2 stage = theme_.stage.size;
    const Camera& camera = pictured.scenery.camera;
    // A position at a figure's feet stands for the figure, so the camera looks at its face.
    Vec2 aim = camera.aim.on(stage);
    if (camera.aim.share.y == 1) aim.y = stage.y * 0.36F;
    const Vec2 shift = stage * 0.5F - aim * camera.zoom;
    const Vec2 most = Vec2{std::max(pictured.overhang.x, 0.F), std::max(pictured.overhang.y, 0.F)} * camera.zoom;
    const Vec2 least = stage * (1 - camera.zoom) - most;
    return {{std::clamp(shift.x, least.x, most.x), std::clamp(shift.y, least.y, most.y)}, camera.zoom};
}

Rect SceneView::figure_bounds(const Figure& figure, const Picture& picture, const Viewport& viewport) const {
    const Vec2 size = to_vec({picture.bounds().width, picture.bounds().height}) * (1 / viewport.scale);
    const Vec2 spot = figure.spot.on(theme_.stage.size);
    return {spot.x - size.x / 2, spot.y - (figure.spot.anchor == Spot::Anchor::feet ? size.y : size.y / 2), size.x,
            size.y};
}

Rect SceneView::bounds_of(Index<Speaker> speaker, const Viewport& viewport) const {
    const auto index = find_figure(after_.scenery, {speaker});
    if (!index) return {};
    const Rect rest = figure_bounds(after_.scenery.figures[*index], *after_.figures[*index], viewport);
    const CameraView view = view_of(after_);
    return {view.shift.x + rest.x * view.zoom, view.shift.y + rest.y * view.zoom, rest.width * view.zoom,
            rest.height * view.zoom};
}

Quad SceneView::backdrop_quad(const PicturedScenery& pictured, CameraView view, Frame& frame) {
    if (pictured.backdrop != nullptr) {
        return zoomed_quad(*pictured.backdrop, view.shift - pictured.overhang * view.zoom,
                           view.zoom * pictured.magnification, white, frame);
    }
    Rect area = to_rect(frame.viewport.stage);
    if (view.zoom == 1) area.x += std::round(view.shift.x * frame.viewport.scale);
    return {area, over(pictured.scenery.backdrop.color.value_or(black), black)};
}

Quad SceneView::figure_quad(const Figure& figure, const Picture& picture, Rect rest, CameraView view,
                            Frame& frame) const {
    const float dimness = figure.speaker ? frame.read(dimness_[*figure.speaker]) : 0;
    const Color tint = tinted(figure.tint, mix(white, theme_.stage.dim, dimness));
    return zoomed_quad(picture, view.shift + Vec2{rest.x, rest.y} * view.zoom, view.zoom, tint, frame);
}

void SceneView::draw_at_rest(const PicturedScenery& pictured, CameraView view, std::size_t commands_given,
                             Frame& frame) const {
    frame.add(backdrop_quad(pictured, view, frame));
    for (std::size_t i = 0; i < pictured.figures.size(); ++i) {
        const Figure& figure = pictured.scenery.figures[i];
        const bool speaks = speaking_ && figure.speaker == speaking_ && !line_faces_.empty();
        const Picture& picture =
            *(speaks ? line_faces_[std::min(commands_given, line_faces_.size() - 1)] : pictured.figures[i]);
        frame.add(figure_quad(figure, picture, figure_bounds(figure, picture, frame.viewport), view, frame));
    }
    weather_.draw(pictured.scenery.weather, frame);
}

Transition SceneView::transition() const {
    const auto change_of = [](const auto& step) {
        if constexpr (requires { step.change; }) return step.change.transition;
        return Transition::cut;
    };
    const Transition asked = action_ != nullptr ? std::visit(change_of, *action_) : Transition::cut;
    const bool moves = asked == Transition::slide || asked == Transition::wipe;
    return motion_ == Motion::reduced && moves ? Transition::dissolve : asked;
}

void SceneView::draw(std::size_t commands_given, Frame& frame) const {
    if (after_.backdrop != nullptr && !after_.backdrop->is_opaque()) frame.add({to_rect(frame.viewport.stage), black});
    if (transition() != Transition::cut) {
        const float amount = ease_in_out(frame.progress_since(began_, length_));
        if (std::holds_alternative<step::SetBackdrop>(*action_)) {
            draw_backdrop_change(amount, frame);
        } else {
            draw_figure_change(amount, frame);
        }
        return;
    }
    const bool pans = motion_ == Motion::full && before_.scenery.camera != after_.scenery.camera;
    CameraView view = view_of(after_);
    if (pans) {
        const CameraView from = view_of(before_);
        const float amount = ease_in_out(frame.progress_since(began_, length_));
        view = {mix(from.shift, view.shift, amount), std::lerp(from.zoom, view.zoom, amount)};
    }
    if (const Vec2 shake = shake_offset(frame); shake != Vec2{}) {
        frame.add(backdrop_quad(after_, view, frame));  // It fills the edge that the shaken one leaves bare.
        view.shift = view.shift + shake;
    }
    draw_at_rest(after_, view, commands_given, frame);
}

void SceneView::draw_backdrop_change(float amount, Frame& frame) const {
    const Rect stage = to_rect(frame.viewport.stage);
    const Transition how = transition();
    CameraView old_view = view_of(before_);
    if (how == Transition::slide) old_view.shift.x -= amount * theme_.stage.size.x;
    if (before_.backdrop != nullptr && !before_.backdrop->is_opaque()) frame.add({stage, black});
    if (how == Transition::fade) {
        if (amount < 0.5F) {
            draw_at_rest(before_, old_view, 0, frame);
        } else {
            draw_at_rest(after_, {}, 0, frame);
        }
        frame.add({stage, faded(black, 1 - std::abs(2 * amount - 1))});
        return;
    }
    draw_at_rest(before_, old_view, 0, frame);
    Quad arriving = cropped(backdrop_quad(after_, {}, frame), stage.x, stage.right());
    if (how == Transition::slide) {
        arriving.target.x += std::round((1 - amount) * stage.width);
        frame.add(arriving);
    } else {
        draw_entrance(arriving, how, amount, frame);
    }
}

void SceneView::draw_figure_change(float amount, Frame& frame) const {
    const CameraView view = view_of(after_);
    const bool leaving = std::holds_alternative<step::Hide>(*action_);
    // A figure that comes or goes is in only one of the two.
    const PicturedScenery& fuller = leaving ? before_ : after_;
    const PicturedScenery& other = leaving ? after_ : before_;
    frame.add(backdrop_quad(after_, view, frame));
    for (std::size_t i = 0; i < fuller.figures.size(); ++i) {
        const Figure& figure = fuller.scenery.figures[i];
        const Picture& picture = *fuller.figures[i];
        Rect rest = figure_bounds(figure, picture, frame.viewport);
        const auto counterpart = find_figure(other.scenery, figure);
        if (!counterpart) {
            draw_entrance(figure_quad(figure, picture, rest, view, frame), transition(), leaving ? 1 - amount : amount,
                          frame);
            continue;
        }
        // One that stays glides to its new place, while its old look gives way to the new.
        const Figure& old = other.scenery.figures[*counterpart];
        const Picture& old_picture = *other.figures[*counterpart];
        Rect old_rest = figure_bounds(old, old_picture, frame.viewport);
        const Vec2 way = centre(rest) - centre(old_rest);
        const bool glides = motion_ == Motion::full;
        if (glides) {
            rest = {rest.x - way.x * (1 - amount), rest.y - way.y * (1 - amount), rest.width, rest.height};
            old_rest = {old_rest.x + way.x * amount, old_rest.y + way.y * amount, old_rest.width, old_rest.height};
        }
        const bool same_look = &old_picture == &picture && old.tint == figure.tint && (glides || way == Vec2{});
        // One of the two looks is always opaque, so that the backdrop never shows through the figure.
        if (!same_look) frame.add(with_opacity(figure_quad(old, old_picture, old_rest, view, frame), 2 - 2 * amount));
        frame.add(with_opacity(figure_quad(figure, picture, rest, view, frame), same_look ? 1 : 2 * amount));
    }
    weather_.draw(after_.scenery.weather, frame);
}

Vec2 SceneView::shake_offset(Frame& frame) const {
    const auto* shake = std::get_if<step::Shake>(action_);
    if (shake == nullptr || motion_ == Motion::reduced) return {};
    const float left = 1 - frame.progress_since(began_, length_);
    const auto phase = static_cast<float>((frame.now - began_).count()) * 2 * std::numbers::pi_v<float>;
    return Vec2{std::sin(phase * 11), 0.6F * std::cos(phase * 14)} * (shake->reach * left * left);
}

void SceneView::draw_flash(Frame& frame) const {
    const auto* flash = std::get_if<step::Flash>(action_);
    if (flash == nullptr || motion_ == Motion::reduced) return;
    frame.add(
        {to_rect(frame.viewport.stage), faded(flash->color, 1 - ease_out(frame.progress_since(began_, length_)))});
}

void draw_letterbox(Frame& frame) {
    const PixelRect stage = frame.viewport.stage;
    const auto [width, height] = frame.viewport.window;
    for (const PixelRect bar :
         {PixelRect{0, 0, width, stage.y}, PixelRect{0, stage.bottom(), width, height - stage.bottom()},
          PixelRect{0, 0, stage.x, height}, PixelRect{stage.right(), 0, width - stage.right(), height}}) {
        frame.add({to_rect(bar), black});
    }
}

}  // namespace katari
