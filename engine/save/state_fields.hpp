#pragma once

#include "save/codecs.hpp"
#include "story/state.hpp"

/// Every field that a save holds, once. The writer, the reader and their limits all follow from these lists, and a
/// member that is missing from its list fails to compile. Saves hold these names, so they can never change.
namespace katari::codec {

// clang-format off
inline constexpr auto place = record<Place>(
    Field{"scene", &Place::scene, SceneName{}},
    Field{"step", &Place::step, StepNumber{}});

inline constexpr auto call_frame = record<CallFrame>(
    Field{"call", &CallFrame::call, place});

inline constexpr auto memory = record<Memory>(
    Field{"variables", &Memory::variables, Variables{}},
    Field{"visits", &Memory::visits, ByName{&Scope::scenes}},
    Field{"picked", &Memory::picked, ByName{&Scope::options}},
    Field{"random", &Memory::random, Increase{}});

constexpr auto point(Bounds within) {
    return record<Vec2>(
        Field{"x", &Vec2::x, Number{within}},
        Field{"y", &Vec2::y, Number{within}});
}

inline constexpr auto spot = record<Spot>(
    Field{"share", &Spot::share, point(bounds::share)},
    Field{"pixels", &Spot::pixels, point(bounds::pixels)},
    Field{"anchor", &Spot::anchor, words<Spot::Anchor>({
        {Spot::Anchor::feet, "feet"}, {Spot::Anchor::middle, "middle"}, {Spot::Anchor::whole_stage, "whole_stage"}})});

inline constexpr auto backdrop = record<Backdrop>(
    Field{"color", &Backdrop::color, Optional{HexColor{}}},
    Field{"image", &Backdrop::image, File{Asset::Kind::image}});

inline constexpr auto figure = record<Figure>(
    Field{"speaker", &Figure::speaker, Optional{SpeakerId{}}},
    Field{"image", &Figure::image, File{Asset::Kind::image}},
    Field{"at", &Figure::spot, spot},
    Field{"scale", &Figure::scale, Number{bounds::scale}},
    Field{"flip", &Figure::flipped, Plain{}},
    Field{"tint", &Figure::tint, HexColor{}},
    Field{"order", &Figure::order, Number{bounds::order}});

inline constexpr auto camera = record<Camera>(
    Field{"aim", &Camera::aim, spot},
    Field{"zoom", &Camera::zoom, Number{bounds::zoom}});

inline constexpr auto weather = record<Weather>(
    Field{"kind", &Weather::kind, words<Weather::Kind>({
        {Weather::Kind::none, "none"}, {Weather::Kind::rain, "rain"}, {Weather::Kind::snow, "snow"}})},
    Field{"strength", &Weather::strength, Number{bounds::weather}});

inline constexpr auto track = record<Track>(
    Field{"file", &Track::file, File{Asset::Kind::sound}},
    Field{"volume", &Track::volume, Number{bounds::share}},
    Field{"fade", &Track::fade, Number{bounds::duration}},
    Field{"loop", &Track::loop_start, Optional{Number{bounds::time_in_track}}},
    Field{"loop_end", &Track::loop_end, Optional{Number{bounds::time_in_track}}});

inline constexpr auto scenery = record<Scenery>(
    Field{"backdrop", &Scenery::backdrop, backdrop},
    Field{"figures", &Scenery::figures, List{figure}},
    Field{"faces", &Scenery::faces, Faces{}},
    Field{"camera", &Scenery::camera, camera},
    Field{"weather", &Scenery::weather, weather},
    Field{"music", &Scenery::music, track},
    Field{"ambience", &Scenery::ambience, track},
    Field{"layout", &Scenery::layout, words<Layout>({
        {Layout::box, "box"}, {Layout::page, "page"}, {Layout::bubble, "bubble"}})});

inline constexpr auto saved_state = record<SavedState>(
    Field{"moment", &SavedState::moment, words<Moment>({
        {Moment::line, "line"}, {Moment::choice, "choice"}, {Moment::question, "question"}, {Moment::end, "end"}})},
    Field{"at", &SavedState::place, place},
    Field{"calls", &SavedState::calls, List{call_frame}},
    Field{"memory", &SavedState::memory, memory},
    Field{"seed", &SavedState::seed, Plain{}},
    Field{"spent", &SavedState::spent_options, Counts{}},
    Field{"shown", &SavedState::times_shown, Counts{}},
    Field{"lasting_ahead", &SavedState::lasting_ahead, Counts{}},
    Field{"rollback_stops", &SavedState::rollback_stops, Plain{}},
    Field{"scenery", &SavedState::scenery, scenery},
    Field{"line_kept", &SavedState::line_kept, Optional{place}},
    Field{"page_is_open", &SavedState::page_is_open, Plain{}},
    Field{"stop", &SavedState::stop, Plain{}},
    Field{"commands_given", &SavedState::commands_given, Plain{}},
    Field{"ending", &SavedState::ending, Optional{Plain{}}});
// clang-format on

}  // namespace katari::codec
