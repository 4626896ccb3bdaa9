#include "story/matching/anchor.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr std::size_t most_text_kept = 400;

std::string option_texts(const step::Choose& choice) {
    std::string texts;
    for (const step::Option& option : choice.options) texts += option.text.text + ' ';
    return texts;
}

}  // namespace

const Landmark& landmark_at(const Story& story, Site site) {
    return story.scenes[site.scene].landmarks[site.landmark];
}

Site site_of(const Story& story, Place place) {
    const std::vector<Landmark>& landmarks = story.scenes[place.scene].landmarks;
    // An option shares its step with the first of its own, and comes before it.
    const auto after =
        std::ranges::partition_point(landmarks, [&](const Landmark& each) { return each.step <= place.step; });
    KATARI_REQUIRE(after != landmarks.begin());
    return {place.scene, Index<Landmark>(after - landmarks.begin() - 1)};
}

std::string text_of(const Story& story, Site site) {
    const Landmark& landmark = landmark_at(story, site);
    const std::vector<Step>& steps = story.scenes[site.scene].steps;
    std::string text;
    if (landmark.kind == Landmark::Kind::option) {
        for (std::size_t step = landmark.step; text.empty() && step-- > 0;) {
            const auto* choice = std::get_if<step::Choose>(&steps[step].action);
            for (std::size_t i = 0; choice != nullptr && i < choice->options.size(); ++i) {
                if (choice->options[i].target == landmark.step) return remembered_text(choice->options[i].text.text);
            }
        }
    } else {
        text = match(
            steps[landmark.step].action, [](const step::Say& say) { return say.text.text; },
            [](const step::Choose& choice) { return option_texts(choice); },
            [&](const step::Call& call) { return story.scope.scenes[call.scene]; },
            [&](const step::Ask& ask) { return story.scope.variables[ask.variable] + ' ' + ask.prompt.text; },
            [](const OneOf<step::Jump, step::JumpUnless, step::Goto, step::Return, step::End, step::Set> auto&) {
                return std::string();
            },
            [](const step::Direction auto&) { return std::string(); });
    }
    return remembered_text(text);
}

std::string remembered_text(std::string_view text) {
    std::size_t end = 0;
    while (end < std::min(text.size(), most_text_kept)) next_character(text, end);
    return fold(text.substr(0, end));
}

Anchor anchor_of(const Story& story, Site site) {
    constexpr std::size_t neighbours = 8;
    const std::vector<Landmark>& landmarks = story.scenes[site.scene].landmarks;
    const Landmark& landmark = landmarks[site.landmark];
    Anchor anchor{.kind = landmark.kind,
                  .words = landmark.words,
                  .scene = story.scope.scenes[site.scene],
                  .index = site.landmark,
                  .id = landmark.named ? landmark.id : 0};
    for (const int direction : {-1, 1}) {
        std::vector<std::uint64_t>& words = direction < 0 ? anchor.before : anchor.after;
        // Going back from the first landmark wraps `at` round, so one test finds both edges.
        for (std::size_t at = site.landmark + direction; words.size() < neighbours; at += direction) {
            words.push_back(at < landmarks.size() ? landmarks[at].words : 0);
            if (at >= landmarks.size()) break;
        }
    }
    anchor.twins = std::ranges::count(landmarks, landmark.words, &Landmark::words) - 1;
    anchor.text = text_of(story, site);
    return anchor;
}

}  // namespace katari
