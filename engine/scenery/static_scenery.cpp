#include "scenery/static_scenery.hpp"

namespace katari {

void StaticScenery::show(const StoryState& state) {
    state_ = StoryState({}, {.place = state.place, .scenery = state.scenery});
    state_.scenery.weather = {};
    view_.show(state_, -never);
    prepared_for_.reset();
}

void StaticScenery::draw(const PaintContext& paint, Frame& frame) {
    if (prepared_for_ != paint.viewport) {
        prepared_for_ = paint.viewport;
        pictures_.start();
        view_.prepare(state_, pictures_, paint);
        pictures_.finish();
    }
    view_.draw(0, frame);
}

}  // namespace katari
