#include "host_output.hpp"

#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/match.hpp"
#include "base/unicode.hpp"
#include "play/story_assets.hpp"
#include "transcode/source_image.hpp"

namespace katari {

void Drawing::upload(const std::function<void(const TextureChange&)>& apply) const {
    Textures& textures = state_->graphics.store.textures();
    std::erase_if(state_->uploaded, [&](TextureId id) {
        if (textures.contains(id)) return false;
        apply({static_cast<std::uint32_t>(id)});  // A change with no pixels frees the texture.
        return true;
    });
    for (auto& [id, texture] : textures) {
        const Bitmap& bitmap = texture.bitmap;
        const PixelRect changed = std::exchange(texture.changed, {});
        const bool is_new = state_->uploaded.insert(id).second;
        if (is_new || !changed.empty())
            apply({static_cast<std::uint32_t>(id), bitmap.width, bitmap.height, bitmap.pixels, is_new ? 0 : changed.y,
                   is_new ? bitmap.height : changed.height});
    }
}

void Drawing::forget_uploads() const {
    state_->uploaded.clear();
}

std::span<const DrawQuad> Drawing::quads() const {
    state_->quads.clear();
    for (const Quad& quad : state_->list) {
        const Vec2 size = quad.texture == TextureId::none
                              ? Vec2{1, 1}
                              : to_vec(state_->graphics.store.textures().at(quad.texture).bitmap.size());
        const std::array<Vec2, 4> places = quad.corners();
        const std::array<Vec2, 4> sources = Quad{to_rect(quad.source)}.corners();
        DrawQuad& drawn =
            state_->quads.emplace_back(DrawQuad{{},
                                                {quad.color.red, quad.color.green, quad.color.blue, quad.color.alpha},
                                                static_cast<std::uint32_t>(quad.texture),
                                                quad.blend == Blend::add});
        for (std::size_t i = 0; i < places.size(); ++i)
            drawn.corners[i] = {places[i].x, places[i].y, sources[i].x / size.x, sources[i].y / size.y};
    }
    return state_->quads;
}

void Sound::mix(std::span<std::int16_t> samples) const {
    static_assert(rate == sample_rate);
    state_->is_mixed = true;
    const std::scoped_lock held(state_->lock);
    state_->mixer.render({reinterpret_cast<StereoSample*>(samples.data()), samples.size() / 2});
}

HostOutput::HostOutput(const Story& story, const Theme& theme)
    : drawing(std::make_shared<Drawing::State>(image_loader(story, load_source_image))),
      soundscape(theme, sound_files(story)) {
    sound->mixer.set_volumes({}, theme.duck);
}

void HostOutput::pass_on(std::vector<Event>& events) {
    using Kind = StoryEvent::Kind;
    for (const Event& event : events) {
        soundscape.play(event);
        match(
            event,
            [&](const event::Line& line) {
                story_events.push_back({Kind::line, line.text, line.speaker.value_or("")});
            },
            [&](const event::Choice& choice) {
                story_events.push_back({.kind = Kind::choice, .options = choice.options});
            },
            [&](const event::Question& question) {
                story_events.push_back({Kind::question, question.prompt});
            },
            [&](const event::Signal& signal) {
                story_events.push_back({Kind::signal, signal.name});
            },
            [&](const event::Revealed&) { story_events.push_back({Kind::revealed}); },
            [&](const event::End& end) {
                story_events.push_back({Kind::end, end.ending.value_or("")});
            },
            [](const auto&) {});
    }
    events.clear();
    // A host that takes no sound must not have it pile up. If it starts later, music that should be playing begins
    // then.
    if (!sound->is_mixed) {
        soundscape.drop_pending();
        return;
    }
    if (!std::exchange(was_mixed_, true)) soundscape.restart_tracks();
    const std::scoped_lock held(sound->lock);
    soundscape.pass_to(sound->mixer);
}

Value to_value(const Variable& variable) {
    Value value = std::visit([](const auto& held) { return Value(held); }, variable);
    if (!is_within_limits(value))
        throw Error("a value must be a number of up to 15 digits, or up to 40000 bytes of UTF-8");
    return value;
}

}  // namespace katari
