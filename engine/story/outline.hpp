#pragma once

#include "story/steps.hpp"

namespace katari {

/// One of the steps that decide which assignments play can meet: a `set`, a `call` or a `goto`. A story keeps a list of
/// them beside each scene, so that a save can say what lies ahead without reading the rest of a packed story.
struct OutlineStep {
    enum class Kind : std::uint8_t { set, call, go_to };

    Kind kind = Kind::set;
    std::uint32_t subject = 0;  ///< The variable that it sets, or the scene that it enters.
    // These are a `set`'s.
    std::uint32_t fingerprint = 0;
    std::uint32_t context = 0;
    std::uint64_t lasting_key = 0;
};

using SceneOutline = std::vector<OutlineStep>;

/// Nothing for a step that an outline leaves out.
inline std::optional<OutlineStep> outline_step(const Step& step) {
    if (const auto* set = std::get_if<step::Set>(&step.action)) {
        return OutlineStep{OutlineStep::Kind::set, static_cast<std::uint32_t>(set->assignment.variable),
                           step.fingerprint, set->context, set->lasting_key};
    }
    if (const auto* call = std::get_if<step::Call>(&step.action))
        return OutlineStep{OutlineStep::Kind::call, static_cast<std::uint32_t>(call->scene)};
    if (const auto* jump = std::get_if<step::Goto>(&step.action))
        return OutlineStep{OutlineStep::Kind::go_to, static_cast<std::uint32_t>(jump->scene)};
    return std::nullopt;
}

}  // namespace katari
