#pragma once

#include "story/state.hpp"

/// What each stage direction does to the scenery.
namespace katari {

void direct(const step::SetBackdrop& step, Scenery& scenery);
void direct(const step::SetFace& step, Scenery& scenery);
void direct(const step::Show& step, Scenery& scenery);
void direct(const step::Hide& step, Scenery& scenery);
void direct(const step::MoveCamera& step, Scenery& scenery);
void direct(const step::SetWeather& step, Scenery& scenery);
void direct(const step::SetLayout& step, Scenery& scenery);
void direct(const step::SetTrack& step, Scenery& scenery);

/// The face that `speaker` has once the first `commands` of their line `text` have been given.
std::uint32_t face_after(const Speaker& speaker, std::uint32_t face, const RichText& text, std::size_t commands);

}  // namespace katari
