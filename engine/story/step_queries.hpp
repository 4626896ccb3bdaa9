#pragma once

#include "story/story.hpp"

/// What tools ask of a step without running it. Each function lists the kinds of step with no default case,
/// so that a new kind does not compile until it has an answer.
namespace katari {

/// The steps of its own scene that play may reach straight after the one at `at`. For a call, that is on returning.
std::vector<Index<Step>> successors(const Scene& scene, Index<Step> at);
/// The scene that it takes play to.
std::optional<Index<Scene>> scene_entered(const Step& step);
/// What play waits on when it rests there. Nothing for a step that it never rests on.
std::optional<Moment> moment_of(const Step& step);
/// How long it holds up play, when that is not hurried.
Seconds duration_of(const Step& step);

struct StepText {
    enum class Role : std::uint8_t { line, option, prompt, card };

    Role role = Role::line;
    const Markup* markup = nullptr;
    const step::Option* option = nullptr;  ///< If that is its role.
};

/// What it may show the player, apart from a speaker's name.
std::vector<StepText> texts_of(const Step& step);
/// What it may evaluate, apart from the expressions within its texts.
std::vector<const Expression*> expressions_of(const Step& step);
/// The path of each file that it names, apart from those within its texts.
std::vector<std::string_view> assets_of(const Step& step);

}  // namespace katari
