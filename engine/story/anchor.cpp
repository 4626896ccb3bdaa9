#include "story/anchor.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr std::size_t most_text_kept = 400;
constexpr std::size_t most_onward = 12;

std::string option_texts(const step::Choose& choice) {
    std::string texts;
    for (const step::Option& option : choice.options) texts += option.text.text + ' ';
    return texts;
}

/// Passes over every branch and option, since the player may not have been going to take them.
std::vector<std::uint64_t> words_onward(const Story& story, Place place) {
    std::vector<std::uint64_t> words;
    const Index<Step> nowhere = end_index(story.scenes[place.scene].steps);
    for (const Index<Step> start = place.step; place.step < nowhere && words.size() < most_onward;) {
        const Step::Action& action = story.at(place).action;
        const bool rests = std::holds_alternative<step::Say>(action) || std::holds_alternative<step::Choose>(action) ||
                           std::holds_alternative<step::Ask>(action) || std::holds_alternative<step::Call>(action);
        if (rests && place.step != start) words.push_back(landmark_at(story, site_of(story, place)).words);
        place.step = match(
            action, [](const step::Choose& choice) { return choice.after; },
            [](const step::Jump& jump) { return jump.target; }, [](const step::JumpUnless& jump) { return jump.end; },
            [&](const step::Goto&) { return nowhere; }, [&](const step::Return&) { return nowhere; },
            [&](const step::End&) { return nowhere; }, [&](const auto&) { return place.step.next(); });
    }
    return words;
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
            [](const auto&) { return std::string(); });
    }
    return remembered_text(text);
}

std::string remembered_text(std::string_view text) {
    std::size_t end = 0;
    while (end < std::min(text.size(), most_text_kept)) next_character(text, end);
    return fold(text.substr(0, end));
}

Anchor anchor_of(const Story& story, Site site, Detail detail) {
    constexpr std::array<std::size_t, 3> neighbours{1, 8, 200};
    const std::vector<Landmark>& landmarks = story.scenes[site.scene].landmarks;
    const Landmark& landmark = landmarks[site.landmark];
    Anchor anchor{.kind = landmark.kind,
                  .words = landmark.words,
                  .scene = story.scope.scenes[site.scene],
                  .index = site.landmark,
                  .id = landmark.named ? landmark.id : 0};
    for (const int way : {-1, 1}) {
        std::vector<std::uint64_t>& words = way < 0 ? anchor.before : anchor.after;
        for (std::size_t at = site.landmark + way; words.size() < neighbours[static_cast<std::size_t>(detail)];
             at += way) {
            words.push_back(at < landmarks.size() ? landmarks[at].words : 0);
            if (at >= landmarks.size()) break;
        }
    }
    if (detail == Detail::slight) return anchor;

    anchor.twins = std::ranges::count(landmarks, landmark.words, &Landmark::words) - 1;
    anchor.text = text_of(story, site);
    if (landmark.kind != Landmark::Kind::option) anchor.onward = words_onward(story, {site.scene, landmark.step});
    return anchor;
}

}  // namespace katari
