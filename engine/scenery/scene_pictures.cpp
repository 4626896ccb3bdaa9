#include "scenery/scene_pictures.hpp"

#include "story/directions.hpp"

namespace katari {
namespace {

/// Dithered, since a dark gradient has too few levels to hide its bands.
Bitmap paint_sky(Color top, Color bottom, PixelSize size) {
    constexpr std::array<std::array<float, 4>, 4> bayer{{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
    Bitmap bitmap(size);
    for (int y = 0; y < size.height; ++y) {
        const float down = static_cast<float>(y) / static_cast<float>(size.height);
        std::array<Pixel, 4> pattern{};
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            const auto level = [&](float from, float to) {
                return static_cast<std::uint8_t>(std::lerp(from, to, down) + bayer[y % 4][i] / 16);
            };
            pattern[i] =
                to_pixel({level(top.red, bottom.red), level(top.green, bottom.green), level(top.blue, bottom.blue)});
        }
        for (int x = 0; x < size.width; ++x) bitmap.at(x, y) = pattern[x & 3];
    }
    return bitmap;
}

std::uint32_t face_of(const Figure& figure, const Scenery& scenery) {
    return figure.speaker ? scenery.faces[*figure.speaker] : 0;
}

}  // namespace

/// With no layers, it stands for the theme's sky.
ImageRequest ScenePictures::backdrop_request(const Backdrop& backdrop, const Viewport& viewport) const {
    return {.layers = backdrop.image.empty() ? Layers{} : Layers{backdrop.image},
            .size = {viewport.stage.width, viewport.stage.height},
            .fit = Fit::overhang,
            .pixel_art = theme_.stage.pixel_art};
}

ImageRequest ScenePictures::figure_request(const Figure& figure, std::uint32_t face, const Viewport& viewport) const {
    const bool covers = figure.spot.anchor == Spot::Anchor::whole_stage;
    return {.layers = figure.speaker ? story_.speakers[*figure.speaker].faces[face] : Layers{figure.image},
            .size = viewport.pixel_size(theme_.stage.size * (covers ? 1 : figure.scale)),
            .fit = covers ? Fit::cover : Fit::natural,
            .scale = viewport.scale * figure.scale,
            .flipped = figure.flipped,
            .pixel_art = theme_.stage.pixel_art};
}

/// The face of the line's speaker after each number of its commands.
std::vector<std::uint32_t> ScenePictures::speaker_faces(const StoryState& state) const {
    const RichText& text = state.line.value().text;
    const Index<Speaker> who = state.line.value().speaker.value();
    // Once a line has been left, its faces are in the scenery already.
    const std::size_t commands = state.moment == Moment::line && text.has(TagKind::face) ? text.commands.size() : 0;
    std::vector<std::uint32_t> faces;
    for (std::size_t given = 0; given <= commands; ++given)
        faces.push_back(face_after(story_.speakers[who], state.scenery.faces[who], text, given));
    return faces;
}

std::vector<ImageRequest> ScenePictures::figure_requests(const StoryState& state, const Viewport& viewport) const {
    if (!state.line || !state.line->speaker) return {};
    const Figure* figure = state.scenery.figure_of(*state.line->speaker);
    if (figure == nullptr) return {};
    std::vector<ImageRequest> requests;
    for (const std::uint32_t face : speaker_faces(state)) requests.push_back(figure_request(*figure, face, viewport));
    return requests;
}

std::vector<ImageRequest> ScenePictures::portrait_requests(const StoryState& state, Rect frame,
                                                           const Viewport& viewport) const {
    if (!state.line || !state.line->speaker || frame.empty()) return {};
    const Speaker& speaker = story_.speakers[*state.line->speaker];
    std::vector<ImageRequest> requests;
    for (const std::uint32_t face : speaker_faces(state)) {
        requests.push_back({.layers = speaker.faces[face],
                            .size = viewport.pixel_size({frame.width, frame.height}),
                            .fit = Fit::top,
                            .pixel_art = theme_.stage.pixel_art});
    }
    return requests;
}

const Picture* ScenePictures::picture(const ImageRequest& request, const PaintContext& paint) {
    if (auto kept = from_before_.extract(request)) in_use_.insert(std::move(kept));
    Picture& picture = in_use_[request];
    if (picture) return &picture;
    picture = request.layers.empty()
                  ? Picture(paint.graphics.store, paint_sky(theme_.stage.top, theme_.stage.bottom, request.size))
                  : paint.graphics.picture_of(request);
    return &picture;
}

void ScenePictures::load(PicturedScenery& pictured, const PaintContext& paint) {
    const Scenery& scenery = pictured.scenery;
    pictured.backdrop =
        scenery.backdrop.color ? nullptr : picture(backdrop_request(scenery.backdrop, paint.viewport), paint);
    pictured.overhang = {};
    pictured.magnification = 1;
    if (pictured.backdrop != nullptr) {
        const Vec2 size = to_vec({pictured.backdrop->bounds().width, pictured.backdrop->bounds().height});
        const Vec2 stage = to_vec({paint.viewport.stage.width, paint.viewport.stage.height});
        pictured.magnification = std::max(stage.x / size.x, stage.y / size.y);
        pictured.overhang = (size * pictured.magnification - stage) * (0.5F / paint.viewport.scale);
    }
    pictured.figures.clear();
    for (const Figure& figure : scenery.figures) {
        pictured.figures.push_back(picture(figure_request(figure, face_of(figure, scenery), paint.viewport), paint));
    }
}

std::vector<const Picture*> ScenePictures::pictures(const std::vector<ImageRequest>& requests,
                                                    const PaintContext& paint) {
    std::vector<const Picture*> all;
    all.reserve(requests.size());
    for (const ImageRequest& request : requests) all.push_back(picture(request, paint));
    return all;
}

std::vector<const Picture*> ScenePictures::speaker_figures(const StoryState& state, const PaintContext& paint) {
    return pictures(figure_requests(state, paint.viewport), paint);
}

std::vector<const Picture*> ScenePictures::speaker_portraits(const StoryState& state, Rect frame,
                                                             const PaintContext& paint) {
    return pictures(portrait_requests(state, frame, paint.viewport), paint);
}

void ScenePictures::add_requests(const StoryState& state, Rect portrait_frame, const Viewport& viewport,
                                 std::vector<ImageRequest>& requests) const {
    const auto add = [&requests](ImageRequest request) {
        if (!request.layers.empty() && std::ranges::count(requests, request) == 0)
            requests.push_back(std::move(request));
    };
    add(backdrop_request(state.scenery.backdrop, viewport));
    for (const Figure& figure : state.scenery.figures)
        add(figure_request(figure, face_of(figure, state.scenery), viewport));
    for (ImageRequest& request : figure_requests(state, viewport)) add(std::move(request));
    for (ImageRequest& request : portrait_requests(state, portrait_frame, viewport)) add(std::move(request));
}

}  // namespace katari
