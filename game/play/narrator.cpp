#include "play/narrator.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/match.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

std::optional<std::string> take_words(std::string& words) {
    return words.empty() ? std::nullopt : std::optional(std::exchange(words, {}));
}

}  // namespace

void Narrator::describe(const Event& event) {
    if (const auto* sound = std::get_if<event::SoundPlayed>(&event)) caption(sound->file);
    if (!settings_.speech) return;
    match(
        event, [&](const event::Line& line) { say((line.speaker ? *line.speaker + ": " : "") + line.text); },
        [&](const event::Choice& choice) {
            for (std::size_t nth = 0; nth < choice.options.size(); ++nth)
                say(fmt::format("{}: {}", nth + 1, choice.options[nth]));
        },
        [&](const event::Question& question) { say(question.prompt); },
        [&](const event::Card& card) { say(card.text); },
        [&](const event::End& end) {
            say(translation_.phrases(story_)("The End") + (end.ending ? ": " + translation_.ending(*end.ending) : ""));
        },
        [&](const event::Notice& notice) { say(notice.text); }, [](const auto&) {});
}

void Narrator::follow(const Scenery& scenery) {
    if (scenery.music.file != music_) caption(scenery.music.file);
    if (scenery.ambience.file != ambience_) caption(scenery.ambience.file);
    music_ = scenery.music.file;
    ambience_ = scenery.ambience.file;
}

void Narrator::focus_on(std::string words) {
    if (words != focus_) say(words);
    focus_ = std::move(words);
}

void Narrator::say(const std::string& words) {
    if (settings_.speech && !words.empty()) speech_ += (speech_.empty() ? "" : "\n") + words;
}

/// A sound that the story gives no caption goes by its file's name.
void Narrator::caption(const std::string& file) {
    if (!settings_.captions || file.empty()) return;
    std::string name = std::filesystem::path(file).stem().string();
    std::ranges::replace_if(
        name, [](char each) { return each == '_' || each == '-'; }, ' ');
    const auto given = story_.captions.find(portable_path(file));
    caption_ += fmt::format("{}[{}]", caption_.empty() ? "" : " ",
                            given != story_.captions.end() ? translation_.caption(given->first, given->second) : name);
}

std::optional<std::string> Narrator::take_speech() {
    return take_words(speech_);
}

std::optional<std::string> Narrator::take_caption() {
    return take_words(caption_);
}

}  // namespace katari
