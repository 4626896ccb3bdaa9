#include "story/forecast.hpp"

#include <algorithm>

#include "story/director.hpp"

namespace katari {
namespace {

constexpr std::size_t moments_ahead = 16;

void add_sound(const std::string& file, Forecast& forecast) {
    if (!file.empty() && std::ranges::count(forecast.sounds, file) == 0) forecast.sounds.push_back(file);
}

void add_state(const Story& story, StoryState state, Forecast& forecast) {
    add_sound(state.scenery.music.file, forecast);
    add_sound(state.scenery.ambience.file, forecast);
    if (state.moment == Moment::line && state.line) {
        add_sound(std::get<step::Say>(story.at(state.place).action).voice, forecast);
        for (const Command& command : state.line->text.commands) {
            if (command.tag.kind == TagKind::sound) add_sound(command.tag.text(), forecast);
        }
    }
    forecast.states.push_back(std::move(state));
}

void add_successor(const Story& story, StoryState state, const Decision& decision, Forecast& forecast) {
    Director director(story, state, Pace::measured);
    try {
        director.apply(decision);
    } catch (const StoryError&) {
        return;  // It is reported if the player gets there.
    }
    for (const Happening& happening : director.happenings()) {
        if (const auto* sound = std::get_if<const step::PlaySound*>(&happening)) add_sound((*sound)->file, forecast);
    }
    add_state(story, std::move(state), forecast);
}

}  // namespace

Forecast forecast(const Story& story, const StoryState& state) {
    Forecast ahead;
    if (!story.has_assets) return ahead;
    add_state(story, state, ahead);
    for (std::size_t from = 0; from < ahead.states.size() && ahead.states.size() < moments_ahead; ++from) {
        const Moment moment = ahead.states[from].moment;
        if (moment != Moment::end && moment != Moment::choice)
            add_successor(story, ahead.states[from], passive_decision(ahead.states[from]), ahead);
        for (std::size_t nth = 0; nth < std::min(ahead.states[from].options.size(), moments_ahead); ++nth) {
            add_successor(story, ahead.states[from], decision::Pick{nth}, ahead);
        }
    }
    return ahead;
}

}  // namespace katari
