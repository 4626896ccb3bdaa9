#include "support/props.hpp"

#include <numbers>

#include <fmt/format.h>

#include "sound/sound_file.hpp"

namespace katari {
namespace {

std::string svg(int width, int height, std::string_view shapes) {
    return fmt::format(R"(<svg width="{}" height="{}">{}</svg>)", width, height, shapes);
}

}  // namespace

Props::Props() {
    write("sky.svg",
          svg(320, 180,
              R"(<rect width="320" height="180" fill="#4080FF"/><circle cx="80" cy="50" r="24" fill="#FFE080"/>)"));
    write(
        "sea.svg",
        svg(320, 180,
            R"(<rect width="320" height="180" fill="#005060"/><rect y="90" width="320" height="8" fill="#FFFFFF"/>)"));
    write(
        "mara.svg",
        svg(60, 110, R"(<rect width="60" height="110" fill="#FF0000"/><rect width="20" height="20" fill="#FFFFFF"/>)"));
    write("frown.svg", svg(60, 110, R"(<rect x="20" y="30" width="30" height="8" fill="#000000"/>)"));
    write("jon.svg", svg(60, 100, R"(<rect width="60" height="100" fill="#00C000"/>)"));
    write(
        "key.svg",
        svg(30, 30,
            R"(<rect width="30" height="30" fill="#FF8000"/><rect x="5" y="5" width="20" height="20" fill="#202020"/>)"));
    write_tone("low.wav", 200, 1.005);
    write_tone("high.wav", 1000, 1);
    write_tone("voice/oh.wav", 3000, 4);
}

void Props::write_tone(std::string_view name, double pitch, double seconds) const {
    std::vector<StereoSample> samples(static_cast<std::size_t>(std::llround(seconds * sample_rate)));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto level = static_cast<std::int16_t>(
            8000 * std::sin(2 * std::numbers::pi * pitch * static_cast<double>(i) / sample_rate));
        samples[i] = {level, level};
    }
    write_sound(write(name, ""), samples);
}

LoadedStory Props::load(std::string_view steps, std::string_view theme) const {
    const std::string scenes = story_with(steps);
    LoadedStory loaded = load_story(write("story.yaml", fmt::format(R"(
speakers:
  mara: {{name: Mara, faces: {{calm: mara.svg, angry: [mara.svg, frown.svg]}}}}
  jon: {{name: Jon, body: jon.svg}}
  radio: {{name: Radio, in_box: true, faces: {{on: key.svg}}}}
theme:
  stage: {{width: 320, height: 180}}
  text: {{size: 12}}
  box: {{margin_x: 8, margin_y: 14, padding_x: 10, padding_y: 8, rows: 2}}
  page: {{margin_x: 20, margin_y: 14}}
  bubble: {{size: 12, width: 120, padding_x: 6, padding_y: 4, tail: 8}}
  name: {{size: 9, padding_x: 5, padding_y: 0}}
  prompt: {{size: 7, bob: 0}}
  choices: {{size: 10, width: 160, gap: 3, padding_x: 6, padding_y: 2}}
  card: {{size: 24}}
  controls: {{size: 6}}
{}
{})",
                                                                    theme, scenes.substr(scenes.find("variables:")))));
    if (!loaded.diagnostics.empty()) throw Error(format_for_terminal(loaded.diagnostics));
    return loaded;
}

}  // namespace katari
