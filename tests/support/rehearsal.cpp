#include "support/rehearsal.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "play/json.hpp"
#include "play/start_options.hpp"
#include "play/story_assets.hpp"
#include "support/typesetting.hpp"
#include "transcode/source_image.hpp"

namespace katari {

Rehearsal::Rehearsal(std::string_view yaml, Preferences preferences, std::span<const ReadMark> stored)
    : Rehearsal(load_clean(yaml), preferences, stored) {}

Rehearsal::Rehearsal(LoadedStory story, Preferences preferences, std::span<const ReadMark> stored)
    : loaded(std::move(story)),
      marks(loaded.story, stored),
      graphics(image_loader(loaded.story, load_source_image)),
      stage({loaded.story, loaded.theme, shared_typesetter(), marks, sound_files(loaded.story), preferences}, graphics,
            loaded.story.start, fresh_memory(loaded.story.scope, 0), {}) {
    frame();
}

void Rehearsal::frame() {
    stage.update(now);
    deadline = stage.draw(now, window, list);
    std::ranges::move(stage.events(), std::back_inserter(events));
    stage.events().clear();
}

void Rehearsal::wait(double seconds, double rate) {
    for (const Seconds end = now + Seconds(seconds); now < end; frame()) now = std::min(end, now + Seconds(1 / rate));
}

void Rehearsal::send(const KeyInput& key) {
    if (keyboard.is_for_the_game(key, now)) keyboard.handle(key, stage, now);
    frame();
}

void Rehearsal::hold(const std::string& key) {
    send({key});
}

void Rehearsal::let_go(const std::string& key) {
    send({key, false});
}

void Rehearsal::tap(const std::string& key) {
    hold(key);
    let_go(key);
}

void Rehearsal::move_to(Vec2 point) {
    stage.point({PointerInput::Kind::move, point}, now);
    frame();
}

void Rehearsal::click(Vec2 point) {
    stage.point({PointerInput::Kind::press, point}, now);
    stage.point({PointerInput::Kind::release, point}, now);
    frame();
}

Strings Rehearsal::lines() const {
    Strings texts;
    for (const Event& event : events) {
        if (const auto* line = std::get_if<event::Line>(&event)) texts.push_back(line->text);
    }
    return texts;
}

Strings Rehearsal::take_log() {
    Strings log;
    for (; logged_ < events.size(); ++logged_) {
        if (std::holds_alternative<event::CueSounded>(events[logged_])) continue;
        const auto event = nlohmann::json::parse(to_json(events[logged_]));
        std::string entry = event["event"];
        for (const char* detail : {"text", "mode", "reason", "name", "file"}) {
            if (event.contains(detail)) entry += ' ' + event[detail].get<std::string>();
        }
        log.push_back(entry + (event.value("more", false) ? " more" : ""));
    }
    return log;
}

std::size_t Rehearsal::count_cues(Cue cue) const {
    return std::ranges::count_if(events, [cue](const Event& event) {
        const auto* sounded = std::get_if<event::CueSounded>(&event);
        return sounded != nullptr && sounded->cue == cue;
    });
}

Bitmap Rehearsal::picture() {
    return sdl::Offscreen(window).draw(list, graphics.store.textures());
}

}  // namespace katari
