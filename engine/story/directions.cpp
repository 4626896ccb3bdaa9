#include "story/directions.hpp"

#include <algorithm>

#include "base/require.hpp"

namespace katari {
namespace {

void apply_to(const step::SetBackdrop& step, SavedState& state) {
    state.scenery.backdrop = step.backdrop;
    state.scenery.figures = {};
    state.scenery.camera = {};
    state.scenery.weather = {};
    state.page_is_open = false;
}

void apply_to(const step::SetFace& step, SavedState& state) {
    state.scenery.faces.set(step.speaker, step.face);
}

void apply_to(const step::Show& step, SavedState& state) {
    const Figure& given = step.figure;
    if (given.speaker && step.face) state.scenery.faces.set(*given.speaker, *step.face);
    SharedList<Figure>& figures = state.scenery.figures;
    const auto standing = std::ranges::find_if(figures, [&](const Figure& each) { return each.is_same_as(given); });
    Figure figure = given;
    if (standing != figures.end()) {
        if (!step.sets_spot) figure.spot = standing->spot;
        if (!step.sets_scale) figure.scale = standing->scale;
        if (!step.sets_flip) figure.flipped = standing->flipped;
        if (!step.sets_tint) figure.tint = standing->tint;
        if (!step.sets_order) figure.order = standing->order;
        figures.splice(standing.index(), 1);
    }
    // Among those of its own order, it stays as near as it can to where it was. A new one goes in front of them.
    std::size_t place = standing.index();
    while (place > 0 && figures[place - 1].order > figure.order) --place;
    while (place < figures.size() && figures[place].order < figure.order) ++place;
    figures.splice(place, 0, {std::move(figure)});
}

void apply_to(const step::Hide& step, SavedState& state) {
    state.scenery.figures.erase_if([&](const Figure& each) { return each.is_same_as(step.figure); });
}

void apply_to(const step::MoveCamera& step, SavedState& state) {
    // The whole stage has nothing beyond its edges to pan to.
    constexpr float room_to_pan = 1.2F;
    Camera& camera = state.scenery.camera;
    camera.aim = step.aim.value_or(camera.aim);
    camera.zoom = step.zoom.value_or(camera.zoom == 1 ? room_to_pan : camera.zoom);
}

void apply_to(const step::SetWeather& step, SavedState& state) {
    state.scenery.weather = step.weather;
}

void apply_to(const step::SetLayout& step, SavedState& state) {
    state.scenery.layout = step.layout;
    state.page_is_open = false;
}

void apply_to(const step::SetTrack& step, SavedState& state) {
    switch (step.channel) {
        case step::SetTrack::Channel::music: state.scenery.music = step.track; break;
        case step::SetTrack::Channel::ambience: state.scenery.ambience = step.track; break;
    }
}

void apply_to(const step::StopRollback& /*step*/, SavedState& state) {
    ++state.rollback_stops;
}

/// These directions make no lasting change.
void apply_to(
    const OneOf<step::Shake, step::Flash, step::Card, step::Wait, step::PlaySound, step::Signal> auto& /*step*/,
    SavedState& /*state*/) {}

}  // namespace

void apply_direction(const Step& direction, SavedState& state) {
    const auto apply = [&]<class Kind>(const Kind& step) {
        KATARI_REQUIRE(step::Direction<Kind>);
        if constexpr (step::Direction<Kind>) apply_to(step, state);
    };
    std::visit(apply, direction.action);
}

std::uint32_t face_after(const Speaker& speaker, std::uint32_t face, const RichText& text, std::size_t commands) {
    for (const Command& command : std::span(text.commands).first(std::min(commands, text.commands.size()))) {
        if (command.tag.kind != TagKind::face) continue;
        face = static_cast<std::uint32_t>(speaker.face_names.find(command.tag.text()).value_or(face));
    }
    return face;
}

}  // namespace katari
