#include "story/stagecraft.hpp"

#include <algorithm>

namespace katari {

void direct(const step::SetBackdrop& step, Scenery& scenery) {
    scenery.backdrop = step.backdrop;
    scenery.figures = {};
    scenery.camera = {};
    scenery.weather = {};
}

void direct(const step::SetFace& step, Scenery& scenery) {
    scenery.faces.set(step.speaker, step.face);
}

void direct(const step::Show& step, Scenery& scenery) {
    const Figure& given = step.figure;
    if (given.speaker && step.face) scenery.faces.set(*given.speaker, *step.face);
    SharedList<Figure>& figures = scenery.figures;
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

void direct(const step::Hide& step, Scenery& scenery) {
    scenery.figures.erase_if([&](const Figure& each) { return each.is_same_as(step.figure); });
}

void direct(const step::MoveCamera& step, Scenery& scenery) {
    // The whole stage has nothing beyond its edges to pan to.
    constexpr float room_to_pan = 1.2F;
    Camera& camera = scenery.camera;
    camera.aim = step.aim.value_or(camera.aim);
    camera.zoom = step.zoom.value_or(camera.zoom == 1 ? room_to_pan : camera.zoom);
}

void direct(const step::SetWeather& step, Scenery& scenery) {
    scenery.weather = step.weather;
}

void direct(const step::SetLayout& step, Scenery& scenery) {
    scenery.layout = step.layout;
}

void direct(const step::SetTrack& step, Scenery& scenery) {
    scenery.*step.which = step.track;
}

std::uint32_t face_after(const Speaker& speaker, std::uint32_t face, const RichText& text, std::size_t commands) {
    for (const Command& command : std::span(text.commands).first(std::min(commands, text.commands.size()))) {
        if (command.tag.kind != TagKind::face) continue;
        face = static_cast<std::uint32_t>(speaker.face_names.find(command.tag.text()).value_or(face));
    }
    return face;
}

}  // namespace katari
