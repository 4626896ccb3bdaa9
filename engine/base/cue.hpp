#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace katari {

/// A moment that has a sound. The theme says which sound.
enum class Cue : std::uint8_t { blip, emphasis, advance, focus, choose };

inline constexpr std::array<std::string_view, 5> cue_names{"blip", "emphasis", "advance", "focus", "choose"};

constexpr std::string_view to_string(Cue cue) {
    return cue_names[static_cast<std::size_t>(cue)];
}

/// One `Value` for each cue.
template <class Value>
class PerCue {
public:
    Value& operator[](Cue cue) { return values_[static_cast<std::size_t>(cue)]; }
    const Value& operator[](Cue cue) const { return values_[static_cast<std::size_t>(cue)]; }

private:
    std::array<Value, cue_names.size()> values_{};
};

inline constexpr std::array all_cues{Cue::blip, Cue::emphasis, Cue::advance, Cue::focus, Cue::choose};

}  // namespace katari
