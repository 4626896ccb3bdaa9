#include "story/stagecraft.hpp"

#include <algorithm>

namespace katari {

void direct(const step::SetBackdrop& step, Scenery& scenery) {
    scenery.backdrop = step.backdrop;
    scenery.figures.clear();
    scenery.camera = {};
    scenery.weather = {};
}

void direct(const step::SetFace& step, Scenery& scenery) {
    scenery.faces[step.speaker] = step.face;
}

void direct(const step::Show& step, Scenery& scenery) {
    const Figure& given = step.figure;
    if (given.speaker && step.face) scenery.faces[*given.speaker] = *step.face;
    auto& figures = scenery.figures;
    const auto figure = std::ranges::find_if(figures, [&](const Figure& each) { return each.is_same_as(given); });
    if (figure == figures.end()) {
        figures.push_back(given);
    } else {
        if (step.sets_spot) figure->spot = given.spot;
        if (step.sets_scale) figure->scale = given.scale;
        if (step.sets_flip) figure->flipped = given.flipped;
        if (step.sets_tint) figure->tint = given.tint;
        if (step.sets_order) figure->order = given.order;
    }
    std::ranges::stable_sort(figures, {}, &Figure::order);
}

void direct(const step::Hide& step, Scenery& scenery) {
    std::erase_if(scenery.figures, [&](const Figure& each) { return each.is_same_as(step.figure); });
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
