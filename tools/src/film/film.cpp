#include "film/film.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "play/story_assets.hpp"
#include "playback/box_layout.hpp"
#include "playback/live_line.hpp"
#include "playback/soundscape.hpp"
#include "transcode/source_image.hpp"

namespace katari {
namespace {

constexpr Vec2 margin{16, 16};

int even_pixels(float length) {
    return 2 * static_cast<int>(std::ceil(length / 2));
}

}  // namespace

Film::Film(const Shot& shot, Seconds hold)
    : shot_(shot), hold_(hold), graphics_(image_loader(shot.story, load_source_image)) {
    Seconds lag{};
    for (const Stop& stop : shot.line.timeline.stops) {
        lags_.push_back(lag);
        if (hold > Seconds{}) lag += hold + stop.exit;
    }
    length_ = shot.line.timeline.duration() + lag;

    // The box is cut down to the rows that the line uses.
    const TextLayout& layout = shot.line.layout;
    const BoxLayout box = BoxLayout::of(shot.theme, Layout::box, layout.vertical);
    const float used = std::max(shot.theme.text.size, std::ranges::max(layout.pages, {}, &Page::height).height);
    const Vec2 unused = layout.vertical ? Vec2{box.text.width - used, 0} : Vec2{0, box.text.height - used};
    panel_size_ = Vec2{box.panel.width, box.panel.height} - unused;
    text_corner_ = margin + Vec2{box.text.x - box.panel.x - unused.x, box.text.y - box.panel.y};

    const Vec2 whole = (panel_size_ + margin * 2) * shot.scale;
    const PixelSize pixels{even_pixels(whole.x), even_pixels(whole.y)};
    if (static_cast<std::size_t>(pixels.width) * pixels.height > limits::image_pixels) {
        throw Error(
            fmt::format("the picture would be past the limit of {} million pixels", limits::image_pixels / 1'000'000));
    }
    viewport_ = {pixels, {0, 0, pixels.width, pixels.height}, shot.scale};
}

RevealTime Film::reveal_at(Seconds time) const {
    const std::vector<Stop>& stops = shot_.line.timeline.stops;
    Index<Stop> stop;
    while (stop.next() < stops.size() && time > stops[stop].time + lags_[stop.next()]) ++stop;
    const bool leaves = hold_ > Seconds{} && stops[stop].exit > Seconds{};
    return {time, stop, lags_, leaves ? time - (stops[stop].time + lags_[stop] + hold_) : -never};
}

const Bitmap& Film::picture_at(Seconds time) {
    const RevealTime reveal = reveal_at(time);
    if (const std::uint32_t page = shot_.line.timeline.stops[reveal.stop].page; !painter_ || page != page_) {
        if (graphics_.atlas.crowded()) graphics_.atlas.clear();
        page_ = page;
        painter_.emplace(shot_.line, page, viewport_.scale, graphics_);
    }
    if (!screen_) screen_.emplace(size());
    if (!shot_.background)
        panel_.prepare(shot_.theme.box.panel, panel_size_, {graphics_, viewport_, shot_.theme.stage.pixel_art});

    list_.clear();
    Frame frame{time, viewport_, list_};
    Color paper = shot_.background.value_or(shot_.theme.stage.top);
    paper.alpha = 255;
    frame.add({to_rect(viewport_.stage), paper});
    const Vec2 knock = jolt(shot_.line, reveal) * shot_.theme.emphasis.jolt;
    panel_.draw(margin + knock, white, frame);
    painter_->draw(reveal, {viewport_.to_pixels(text_corner_ + knock), shot_.theme.text.color}, list_);
    return screen_->draw(list_, graphics_.store.textures());
}

std::vector<StereoSample> Film::sound() const {
    Soundscape soundscape(shot_.theme, sound_files(shot_.story));
    Mixer mixer;
    mixer.set_volumes(shot_.volumes, shot_.theme.duck);
    std::vector<StereoSample> samples;
    const auto render_until = [&](std::size_t end) {
        const std::size_t start = samples.size();
        samples.resize(std::max(start, end));
        mixer.render(std::span(samples).subspan(start));
    };
    for (const Signal& signal : shot_.line.timeline.signals) {
        render_until(to_samples(signal.time + lags_[signal.stop]));
        if (const auto event = to_event(signal, shot_.line, 1)) soundscape.play(*event);
        soundscape.pass_all_to(mixer);
    }
    render_until(to_samples(length_));
    while (!mixer.is_silent()) render_until(samples.size() + sample_rate / 100);
    return samples;
}

}  // namespace katari
