// The rows of the step table for what is seen and heard.
#include <fmt/format.h>

#include "base/unicode.hpp"
#include "script/steps/faces.hpp"
#include "script/steps/scene_compiler.hpp"
#include "script/steps/step_reader.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

constexpr Spot above_the_box{{0.5F, 0.37F}, {}, Spot::Anchor::middle};

const Words<Spot>& spots() {
    static const Words<Spot> words{{"far_left", {{0.17F, 1}}},
                                   {"left", {{0.3F, 1}}},
                                   {"center", {}},
                                   {"centre", {}},
                                   {"right", {{0.7F, 1}}},
                                   {"far_right", {{0.83F, 1}}},
                                   {"middle", above_the_box},
                                   {"full", {{0.5F, 0.5F}, {}, Spot::Anchor::whole_stage}}};
    return words;
}

const Words<Transition>& transitions() {
    using enum Transition;
    static const Words<Transition> words{
        {"cut", cut}, {"fade", fade}, {"dissolve", dissolve}, {"slide", slide}, {"wipe", wipe}};
    return words;
}

const Words<Weather::Kind>& weathers() {
    using enum Weather::Kind;
    static const Words<Weather::Kind> words{{"none", none}, {"rain", rain}, {"snow", snow}};
    return words;
}

const Words<Layout>& layouts() {
    static const Words<Layout> words{{"box", Layout::box}, {"page", Layout::page}, {"bubble", Layout::bubble}};
    return words;
}

float number_or(const Argument& argument, double otherwise) {
    return static_cast<float>(argument.number().value_or(otherwise));
}

Seconds seconds_or(const Argument& argument, double otherwise) {
    return Seconds(argument.number().value_or(otherwise));
}

/// A name such as `left`, or stage pixels as `300, 700` or `[300, 700]`.
std::optional<Spot> read_spot(const Argument& at) {
    if (!at.is_given()) return std::nullopt;
    const Node node = at.node();
    const NameTable& names = spots().names();
    if (const auto named = names.find(node.text())) return spots()[*named];

    std::vector<std::string> parts = split_list(node.text());
    for (const Node item : node.children()) parts.emplace_back(item.text());
    const auto coordinate = [&](std::size_t nth) -> std::optional<float> {
        const auto number = parts.size() == 2 ? parse_number(parts[nth]) : std::nullopt;
        if (!number || *number < bounds::pixels.least || *number > bounds::pixels.most) return std::nullopt;
        return static_cast<float>(*number);
    };
    if (const auto x = coordinate(0), y = coordinate(1); x && y) return Spot{{}, {*x, *y}};
    node.error("wrong-value", "`at` must be a position's name, or two numbers",
               names.suggest(node.text(), fmt::format("Use {}; or pixels, as in `at: [300, 720]`.", names.listed())));
    return std::nullopt;
}

/// Reads `with` and `time`. With neither, the change is a cut, and with `time` alone it is a dissolve.
Change read_change(StepReader& step) {
    const Argument with = step["with"];
    if (!with.is_given() && !step["time"].is_given()) return {};
    const Transition transition = with.word(transitions()).value_or(Transition::dissolve);
    if (transition == Transition::cut) return {};
    return {transition, seconds_or(step["time"], transition == Transition::fade ? 0.8 : 0.5)};
}

Figure read_figure(Node name, SceneCompiler& scene) {
    const Story& story = scene.story();
    if (const auto speaker = story.speaker_ids.find(name.text())) {
        if (story.speakers[*speaker].faces.empty()) {
            name.error("unknown-face", fmt::format("{} has no picture", code_span(name.text())),
                       "Give them `faces` under `speakers`.");
        }
        return {Index<Speaker>(*speaker)};
    }
    if (name.text().find('.') == std::string_view::npos) {
        name.error("unknown-speaker", fmt::format("there is no speaker {}", code_span(name.text())),
                   story.speaker_ids.suggest(name.text(), "Name a speaker, or an image file with its extension."));
    } else {
        scene.findings().assets.add(Asset::Kind::image, portable_path(name.text()), name);
    }
    return {.image = portable_path(name.text()), .spot = above_the_box};
}

std::string read_sound(Node file, SceneCompiler& scene) {
    scene.findings().assets.add(Asset::Kind::sound, file.text(), file);
    return std::string(file.text());
}

Step::Action read_background(StepReader& step, SceneCompiler& scene) {
    const Node value = step.value().node();
    if (value.text().starts_with('#'))
        return step::SetBackdrop{{read_color(value, "this `background`")}, read_change(step)};
    scene.findings().assets.add(Asset::Kind::image, value.text(), value);
    return step::SetBackdrop{{std::nullopt, std::string(value.text())}, read_change(step)};
}

Step::Action read_show(StepReader& step, SceneCompiler& scene) {
    step::Show show{.figure = read_figure(step.value().node(), scene),
                    .sets_spot = step["at"].is_given(),
                    .sets_scale = step["scale"].is_given(),
                    .sets_flip = step["flip"].is_given(),
                    .sets_tint = step["tint"].is_given(),
                    .sets_order = step["order"].is_given(),
                    .change = read_change(step)};
    Figure& shown = show.figure;
    shown.spot = read_spot(step["at"]).value_or(shown.spot);
    shown.scale = number_or(step["scale"], 1);
    shown.flipped = step["flip"].boolean().value_or(false);
    shown.tint = step["tint"].color().value_or(white);
    shown.order = static_cast<int>(number_or(step["order"], 0));
    const Argument face = step["face"];
    if (face.is_given() && shown.speaker) {
        show.face = read_face(face.node(), scene.story(), *shown.speaker);
    } else if (face.is_given() && shown.image.find('.') != std::string::npos) {
        face.node().error("unknown-face", "an image has no faces", "Only a speaker has.");
    }
    return show;
}

Step::Action read_hide(StepReader& step, SceneCompiler& scene) {
    return step::Hide{read_figure(step.value().node(), scene), read_change(step)};
}

Step::Action read_shake(StepReader& step, SceneCompiler& /*scene*/) {
    constexpr float usual_reach = 14;
    return step::Shake{usual_reach * number_or(step["strength"], 1), seconds_or(step["time"], 0.4)};
}

Step::Action read_flash(StepReader& step, SceneCompiler& /*scene*/) {
    // Flashes that are any shorter could come more than three times a second.
    constexpr Seconds shortest{0.35};
    return step::Flash{step["color"].color().value_or(white), std::max(shortest, seconds_or(step["time"], 0.4))};
}

Step::Action read_pan(StepReader& step, SceneCompiler& /*scene*/) {
    if (!step["at"].is_given())
        step.value().node().error("missing-key", "a pan needs somewhere to go", "Add `at: left`, or another position.");
    return step::MoveCamera{read_spot(step["at"]), std::nullopt, seconds_or(step["time"], 0.8)};
}

Step::Action read_zoom(StepReader& step, SceneCompiler& /*scene*/) {
    return step::MoveCamera{read_spot(step["at"]), number_or(step["to"], 1.4), seconds_or(step["time"], 0.8)};
}

Step::Action read_reset(StepReader& step, SceneCompiler& /*scene*/) {
    return step::MoveCamera{Camera{}.aim, Camera{}.zoom, seconds_or(step["time"], 0.8)};
}

Step::Action read_weather(StepReader& step, SceneCompiler& /*scene*/) {
    Weather weather{step.value().word(weathers()).value_or(Weather::Kind::rain)};
    if (weather.kind != Weather::Kind::none) weather.strength = number_or(step["strength"], 1);
    return step::SetWeather{weather};
}

Step::Action read_card(StepReader& step, SceneCompiler& scene) {
    return step::Card{scene.markup().read(step.value().node(), "a card"), seconds_or(step["time"], 3)};
}

Step::Action read_wait(StepReader& step, SceneCompiler& /*scene*/) {
    return step::Wait{seconds_or(step.value(), 0)};
}

Step::Action read_layout(StepReader& step, SceneCompiler& /*scene*/) {
    return step::SetLayout{step.value().word(layouts()).value_or(Layout::box)};
}

template <step::SetTrack::Channel Channel>
Step::Action read_track(StepReader& step, SceneCompiler& scene) {
    constexpr double shortest_loop = 0.01;
    Track track{.fade = seconds_or(step["fade"], 1)};
    if (fold(step.value().node().text()) == "none") return step::SetTrack{Channel, track};
    track.file = read_sound(step.value().node(), scene);
    track.volume = number_or(step["volume"], 1);
    const std::optional<double> start = step["loop"].number();
    if (start) track.loop_start = Seconds(*start);
    if (const auto end = step["loop_end"].number(start.value_or(0) + shortest_loop)) track.loop_end = Seconds(*end);
    return step::SetTrack{Channel, track};
}

Step::Action read_sound_effect(StepReader& step, SceneCompiler& scene) {
    return step::PlaySound{read_sound(step.value().node(), scene), number_or(step["volume"], 1),
                           seconds_or(step["fade"], 0)};
}

/// Compiles a row that becomes exactly one step. `Read` is called only if the value is text; but a number is
/// left for `Read` to check, since its message gives the range.
template <Step::Action (*Read)(StepReader&, SceneCompiler&)>
void one_step(StepReader& step, SceneCompiler& scene) {
    const bool reports_for_itself = step.spec().value.kind == ValueKind::number;
    if (reports_for_itself || step.value().text()) scene.add(step.value().node(), Read(step, scene));
}

}  // namespace

std::vector<StepSpec> stage_steps() {
    using Kind = ValueKind;
    constexpr auto stage = StepSpec::Topic::stage;
    constexpr auto sound = StepSpec::Topic::sound;
    const auto form = [](std::string_view word) { return ValueSpec{Kind::word, {}, {word}}; };

    const KeySpec with{"with", transitions().spec(), "The transition."};
    const KeySpec time{"time", number_within(bounds::duration), "Seconds."};
    const KeySpec at{"at", spots().spec(Kind::spot), "A position."};
    const KeySpec volume{"volume", number_within(bounds::share), "1 is the file's own."};
    const KeySpec fade{"fade", number_within(bounds::duration), "Seconds."};
    const std::vector<KeySpec> track{
        volume,
        fade,
        {"loop", number_within(bounds::time_in_track), "Where the loop starts, in seconds."},
        {"loop_end", number_within(bounds::time_in_track), "Where it ends."}};
    // clang-format off
    return {
        {stage, "background", {Kind::backdrop}, {with, time},
         "Covers the stage, and clears its figures, camera, weather and page.", one_step<read_background>},
        {stage, "show", {Kind::figure},
         {{"face", {Kind::face}, "The speaker's face from now on."}, at,
          {"scale", number_within(bounds::scale), "Of the picture."},
          {"flip", {Kind::boolean}, "Mirrors the picture."},
          {"tint", {Kind::color}, "Multiplies the picture's colours."},
          {"order", number_within(bounds::order), "Higher is in front."}, with, time},
         "Brings a figure on, or changes just what is given. With `time`, it glides to a new place.",
         one_step<read_show>},
        {stage, "hide", {Kind::figure}, {with, time},
         "Takes a figure off.", one_step<read_hide>},
        {stage, "camera", form("shake"), {{"strength", number_within({0.1, 5}), "Of a shake; 1 is usual."}, time},
         "Shakes the stage.", one_step<read_shake>},
        {stage, "camera", form("flash"), {{"color", {Kind::color}, "Of a flash."}, time},
         "Flashes, for 0.35 seconds at least.", one_step<read_flash>},
        {stage, "camera", form("pan"), {at, time},
         "Turns to a position. From the whole stage, it also zooms to 1.2, to have room to move.", one_step<read_pan>},
        {stage, "camera", form("zoom"), {{"to", number_within(bounds::zoom), "How far to zoom."}, at, time},
         "Moves in or out.", one_step<read_zoom>},
        {stage, "camera", form("reset"), {time},
         "Goes back to the whole stage.", one_step<read_reset>},
        {stage, "weather", weathers().spec(), {{"strength", number_within(bounds::weather), "Of weather; 1 is usual."}},
         "It lasts until the next background.", one_step<read_weather>},
        {stage, "card", {Kind::markup}, {{"time", number_within({0.1, bounds::duration.most}), "Seconds of a card."}},
         "A title, in the middle of a shaded stage.", one_step<read_card>},
        {stage, "wait", number_within(bounds::duration), {},
         "A beat of that many seconds.", one_step<read_wait>},
        {stage, "layout", layouts().spec(), {},
         "How lines are shown.", one_step<read_layout>},
        {sound, "music", {Kind::track}, track,
         "Loops with no gap, crossfading from the last over `fade` seconds, 1 by default. The same file again changes "
         "only the volume.", one_step<read_track<step::SetTrack::Channel::music>>},
        {sound, "ambience", {Kind::track}, track,
         "A second loop, which works as `music` does.", one_step<read_track<step::SetTrack::Channel::ambience>>},
        {sound, "sound", {Kind::sound}, {volume, fade},
         "Plays once. Up to eight play together. A skipped sound is silent.", one_step<read_sound_effect>},
    };
    // clang-format on
}

}  // namespace katari
