#include "script/stage_directions.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

constexpr double longest = 600;

Fault unknown_face(std::string_view name, const Story& story, Index<Speaker> speaker) {
    const NameTable& faces = story.speakers[speaker].face_names;
    return {"unknown-face", 0, fmt::format("{} has no face {}", code_span(story.speaker_ids[speaker]), code_span(name)),
            faces.suggest(name, faces.size() == 0 ? "Give them `faces` under `speakers`."
                                                  : fmt::format("Use {}.", faces.listed()))};
}

/// A name such as `left`, or stage pixels as `300, 700` or `[300, 700]`.
std::optional<Spot> read_spot(Node node) {
    using enum Spot::Anchor;
    const NameTable& names = words_for("at");
    constexpr std::array spots{Spot{{0.17F, 1}},
                               Spot{{0.3F, 1}},
                               Spot{},
                               Spot{},
                               Spot{{0.7F, 1}},
                               Spot{{0.83F, 1}},
                               Spot{{0.5F, 0.37F}, {}, middle},
                               Spot{{0.5F, 0.5F}, {}, whole_stage}};
    if (const auto named = names.find(node.text())) return spots[*named];

    std::vector<std::string> parts = split_list(node.text());
    for (const Node item : node.children()) parts.emplace_back(item.text());
    const auto coordinate = [&](std::size_t nth) {
        return parts.size() == 2 ? parse_number(parts[nth]) : std::nullopt;
    };
    if (const auto x = coordinate(0), y = coordinate(1); x && y && std::max(std::abs(*x), std::abs(*y)) <= 10'000) {
        return Spot{{}, {static_cast<float>(*x), static_cast<float>(*y)}};
    }
    node.error("wrong-value", "`at` must be a position's name, or two numbers",
               names.suggest(node.text(), fmt::format("Use {}; or pixels, as in `at: [300, 720]`.", names.listed())));
    return std::nullopt;
}

class DirectionReader {
public:
    DirectionReader(const StepKeys& step, const Story& story, AssetList& assets)
        : step_(step), value_(step.value), options_(step.options), story_(story), assets_(assets) {}

    std::optional<Step::Action> read() {
        const std::string& word = step_.word;
        if (word == "wait") return step::Wait{Seconds(read_number(value_, "`wait`", 0, longest).value_or(0))};
        if (!read_text(value_, code_span(word))) return std::nullopt;
        if (word == "background") return backdrop();
        if (word == "show") return show();
        if (word == "hide") return step::Hide{figure(), change()};
        if (word == "camera") return camera();
        if (word == "weather") return step::SetWeather{{word_of<Weather::Kind>(), number("strength", 0.1, 3, 1)}};
        if (word == "layout") return step::SetLayout{word_of<Layout>()};
        if (word == "rollback") return word_of<bool>(), step::StopRollback{};
        if (word == "event") return step::Signal{std::string(value_.text())};
        if (word == "sound") return step::PlaySound{sound_file(), number("volume", 0, 1, 1), seconds("fade", 0)};
        return step::SetTrack{word == "music" ? &Scenery::music : &Scenery::ambience, track()};
    }

private:
    float number(std::string_view key, double least, double most, double otherwise) const {
        return static_cast<float>(options_.number(key, least, most).value_or(otherwise));
    }

    Seconds seconds(std::string_view key, double otherwise) const {
        return Seconds(options_.number(key, 0, longest).value_or(otherwise));
    }

    template <class Word>
    Word word_of() const {
        return static_cast<Word>(read_word(value_, code_span(step_.word), words_for(step_.word)).value_or(0));
    }

    std::optional<Spot> spot() const {
        const auto node = options_["at"];
        return node ? read_spot(*node) : std::nullopt;
    }

    /// `time` alone dissolves, and moves what has a new place.
    Change change() const {
        const auto with = options_["with"];
        if (!with && !options_["time"]) return {};
        const auto named = with ? read_word(*with, "`with`", words_for("with")) : std::nullopt;
        const Transition transition = named ? static_cast<Transition>(*named) : Transition::dissolve;
        return transition == Transition::cut
                   ? Change{}
                   : Change{transition, seconds("time", transition == Transition::fade ? 0.8 : 0.5)};
    }

    step::SetBackdrop backdrop() const {
        if (value_.text().starts_with('#')) return {{read_color(value_, "this `background`")}, change()};
        assets_.add(Asset::Kind::image, value_.text(), value_);
        return {{std::nullopt, std::string(value_.text())}, change()};
    }

    Figure figure() const {
        const std::string_view name = value_.text();
        if (const auto speaker = story_.speaker_ids.find(name)) {
            if (story_.speakers[*speaker].faces.empty()) {
                value_.error("unknown-face", fmt::format("{} has no picture", code_span(name)),
                             "Give them `faces` under `speakers`.");
            }
            return {Index<Speaker>(*speaker)};
        }
        if (name.find('.') == std::string_view::npos) {
            value_.error("unknown-speaker", fmt::format("there is no speaker {}", code_span(name)),
                         story_.speaker_ids.suggest(name, "Name a speaker, or an image file with its extension."));
        } else {
            assets_.add(Asset::Kind::image, portable_path(name), value_);
        }
        return {.image = portable_path(name), .spot = {{0.5F, 0.37F}, {}, Spot::Anchor::middle}};
    }

    step::Show show() const {
        step::Show show{.figure = figure(),
                        .sets_spot = options_["at"].has_value(),
                        .sets_scale = options_["scale"].has_value(),
                        .sets_flip = options_["flip"].has_value(),
                        .sets_tint = options_["tint"].has_value(),
                        .sets_order = options_["order"].has_value(),
                        .change = change()};
        Figure& shown = show.figure;
        shown.spot = spot().value_or(shown.spot);
        shown.scale = number("scale", 0.01, 4, 1);
        shown.flipped = options_.boolean("flip").value_or(false);
        shown.tint = options_.color("tint").value_or(white);
        shown.order = static_cast<int>(number("order", -1000, 1000, 0));
        if (const auto face = options_["face"]; face && shown.speaker) {
            show.face = read_face(*face, story_, *shown.speaker);
        } else if (face && shown.image.find('.') != std::string::npos) {
            face->error("unknown-face", "an image has no faces", "Only a speaker has.");
        }
        return show;
    }

    Step::Action camera() const {
        // Flashes that are any shorter could come more than three times a second.
        constexpr Seconds shortest_flash{0.35};
        enum class Move : std::uint8_t { shake, flash, pan, zoom, reset };
        switch (word_of<Move>()) {
            case Move::shake: return step::Shake{14 * number("strength", 0.1, 5, 1), seconds("time", 0.4)};
            case Move::flash:
                return step::Flash{options_.color("color").value_or(white),
                                   std::max(shortest_flash, seconds("time", 0.4))};
            case Move::zoom: return step::MoveCamera{spot(), number("to", 1, 4, 1.4), seconds("time", 0.8)};
            case Move::reset: return step::MoveCamera{Camera{}.aim, 1.F, seconds("time", 0.8)};
            case Move::pan: break;
        }
        if (!options_["at"])
            value_.error("missing-key", "a pan needs somewhere to go", "Add `at: left`, or another position.");
        return step::MoveCamera{spot(), std::nullopt, seconds("time", 0.8)};
    }

    std::string sound_file() const {
        assets_.add(Asset::Kind::sound, value_.text(), value_);
        return std::string(value_.text());
    }

    Track track() const {
        Track track{fold(value_.text()) == "none" ? "" : sound_file(), number("volume", 0, 1, 1), seconds("fade", 1)};
        if (const auto start = options_.number("loop", 0, 2 * longest)) track.loop_start = Seconds(*start);
        const double earliest_end = track.loop_start.value_or(Seconds{}).count() + 0.01;
        if (const auto end = options_.number("loop_end", earliest_end, 2 * longest)) track.loop_end = Seconds(*end);
        return track;
    }

    const StepKeys& step_;
    Node value_;
    const Fields& options_;
    const Story& story_;
    AssetList& assets_;
};

}  // namespace

const NameTable& words_for(const std::string& key) {
    static const std::map<std::string, NameTable> words{
        {"at", {"far_left", "left", "center", "centre", "right", "far_right", "middle", "full"}},
        {"with", {"cut", "fade", "dissolve", "slide", "wipe"}},
        {"camera", {"shake", "flash", "pan", "zoom", "reset"}},
        {"weather", {"none", "rain", "snow"}},
        {"layout", {"box", "page", "bubble"}},
        {"rollback", {"stop"}},
        {"", {}}};
    return words.at(words.contains(key) ? key : "");
}

std::optional<Step::Action> read_stage_direction(const StepKeys& step, const Story& story, AssetList& assets) {
    return DirectionReader(step, story, assets).read();
}

std::optional<std::uint32_t> read_face(Node name, const Story& story, Index<Speaker> speaker) {
    if (!read_text(name, "`face`")) return std::nullopt;
    const auto face = story.speakers[speaker].face_names.find(name.text());
    if (!face) name.report({unknown_face(name.text(), story, speaker)});
    return face;
}

std::vector<Fault> find_unknown_faces(const Markup& line, const Story& story, std::optional<Index<Speaker>> speaker) {
    std::vector<Fault> faults;
    for (const Mark& mark : line.marks) {
        const Tag* tag = mark.tag();
        if (tag == nullptr || tag->kind != TagKind::face ||
            (speaker && story.speakers[*speaker].face_names.find(tag->text())))
            continue;
        faults.push_back(speaker ? unknown_face(tag->text(), story, *speaker)
                                 : Fault{"unknown-face", 0, "narration has no face", "Use `show` with a `face`."});
        faults.back().offset = mark.source_offset;
    }
    return faults;
}

}  // namespace katari
