#pragma once

// What a player gives its host: pictures to draw, and sound to play.

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#if defined(__GNUC__) && !defined(_WIN32)
#define KATARI_API __attribute__((visibility("default")))
#else
#define KATARI_API
#endif

namespace katari {

struct DrawVertex {
    float x = 0;  ///< In the host's pixels.
    float y = 0;
    float u = 0;  ///< From 0 to 1 across the texture.
    float v = 0;
};

struct DrawQuad {
    std::array<DrawVertex, 4> corners;    ///< Clockwise.
    std::array<std::uint8_t, 4> color{};  ///< Red, green, blue and straight alpha. It multiplies the texture.
    std::uint32_t texture = 0;            ///< With 0, the quad is a plain colour.
    bool additive = false;
};

struct TextureChange {
    std::uint32_t texture = 0;
    int width = 0;
    int height = 0;
    /// All of it, row by row, as 0xAARRGGBB with straight alpha. Empty if the texture has gone.
    std::span<const std::uint32_t> pixels;
    int first_row = 0;  ///< The rows that have changed.
    int rows = 0;
};

/// A player's last frame. Either `SdlCanvas` draws it, or the host does, with `upload` and then `quads`.
class KATARI_API Drawing {
public:
    struct State;
    explicit Drawing(std::shared_ptr<State> state) : state_(std::move(state)) {}

    /// Tells of each texture that is new, changed or gone since the last call.
    void upload(const std::function<void(const TextureChange&)>& apply) const;
    /// From back to front. They last until the player's next frame.
    std::span<const DrawQuad> quads() const;
    /// Makes the next upload give every texture, for when the host's device has lost them.
    void forget_uploads() const;

private:
    friend class SdlCanvas;
    std::shared_ptr<State> state_;
};

/// A player's sound. Until `mix` has been called, the player makes none.
class KATARI_API Sound {
public:
    static constexpr int rate = 48'000;
    struct State;
    explicit Sound(std::shared_ptr<State> state) : state_(std::move(state)) {}

    /// Overwrites `samples`, left and right by turns. It may be called from a sound thread.
    void mix(std::span<std::int16_t> samples) const;

private:
    std::shared_ptr<State> state_;
};

}  // namespace katari
