#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace katari {

/// A moment in play that makes a sound, such as a letter appearing. The theme says which sound.
enum class Cue : std::uint8_t { blip, emphasis, advance, focus, choose };

inline constexpr std::array all_cues{Cue::blip, Cue::emphasis, Cue::advance, Cue::focus, Cue::choose};

/// The cue's key in a theme.
constexpr std::string_view to_string(Cue cue) {
    switch (cue) {
        case Cue::blip: return "blip";
        case Cue::emphasis: return "emphasis";
        case Cue::advance: return "advance";
        case Cue::focus: return "focus";
        case Cue::choose: return "choose";
    }
    return {};
}

/// One `Value` for each cue.
template <class Value>
class PerCue {
public:
    Value& operator[](Cue cue) { return values_[static_cast<std::size_t>(cue)]; }
    const Value& operator[](Cue cue) const { return values_[static_cast<std::size_t>(cue)]; }

private:
    std::array<Value, all_cues.size()> values_{};
};

}  // namespace katari
