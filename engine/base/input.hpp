#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

#include "base/geometry.hpp"

/// What the window reports, as plain values. Positions are in the display's real pixels.
namespace katari {

/// A key, or anything else that works like one. A turn of the wheel has no release.
struct KeyInput {
    std::string key;  ///< Such as "N", "Left Ctrl", "Wheel Up", "Right Click" or "Pad A".
    bool down = true;
    bool repeat = false;
    bool alt = false;
    bool system = false;  ///< The Windows or Command key is held.
};

struct PointerInput {
    enum class Kind : std::uint8_t { move, press, release, leave };
    Kind kind = Kind::move;
    Vec2 position;
};

/// Typed or pasted text. While an input method is composing, each of these replaces the one before.
struct TextInput {
    std::string text;
    bool composing = false;
};

/// A file that has been dropped on the window, or picked.
struct FileInput {
    std::filesystem::path file;
};

enum class WindowInput : std::uint8_t {
    focused,
    unfocused,
    hidden,
    shown,
    resized,
    exposed,
    device_lost,
    sound_lost,
    closed
};

using Input = std::variant<KeyInput, PointerInput, TextInput, FileInput, WindowInput>;

}  // namespace katari
