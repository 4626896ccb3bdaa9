#include "menu/still.hpp"

namespace katari {

void Still::show(const StoryState& state) {
    state_ = StoryState({}, {.place = state.place, .scenery = state.scenery});
    state_.scenery.weather = {};
    view_.show(state_, -never);
    prepared_for_.reset();
}

void Still::draw(const Easel& easel, Frame& frame) {
    if (prepared_for_ != easel.viewport) {
        prepared_for_ = easel.viewport;
        pictures_.start();
        view_.prepare(state_, pictures_, easel);
        pictures_.finish();
    }
    view_.draw(0, frame);
}

}  // namespace katari
