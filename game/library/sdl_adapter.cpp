#include <list>

#include "host_output.hpp"
#include "katari/sdl.hpp"
#include "sdl/renderer.hpp"

namespace katari {

struct SdlCanvas::State {
    /// The SDL textures of one player. Each player numbers its own, so they cannot share a renderer.
    struct Painter {
        Painter(std::weak_ptr<Drawing::State> of, SDL_Renderer* host) : drawing(std::move(of)), renderer(host) {}

        std::weak_ptr<Drawing::State> drawing;
        sdl::Renderer renderer;
    };

    SDL_Renderer* host;
    std::list<Painter> painters;
};

SdlCanvas::SdlCanvas(SDL_Renderer* renderer)
    : state_(std::make_unique<State>(State{sdl::check(renderer, "draw with no renderer")})) {}
SdlCanvas::~SdlCanvas() = default;

void SdlCanvas::forget_textures() {
    state_->painters.clear();
}

void SdlCanvas::draw(const Drawing& drawing) {
    std::list<State::Painter>& painters = state_->painters;
    painters.remove_if([](const State::Painter& each) { return each.drawing.expired(); });
    const auto known =
        std::ranges::find(painters, drawing.state_, [](const State::Painter& each) { return each.drawing.lock(); });
    sdl::Renderer& renderer =
        (known != painters.end() ? *known : painters.emplace_back(drawing.state_, state_->host)).renderer;

    // Note the state that drawing changes, to put it back afterwards.
    SDL_Renderer* const host = state_->host;
    SDL_BlendMode blend{};
    SDL_GetRenderDrawBlendMode(host, &blend);
    SDL_Color color{};
    SDL_GetRenderDrawColor(host, &color.r, &color.g, &color.b, &color.a);
    const bool is_clipped = SDL_RenderIsClipEnabled(host) == SDL_TRUE;
    SDL_Rect area{};
    if (is_clipped) {
        SDL_RenderGetClipRect(host, &area);
    } else {
        SDL_RenderGetViewport(host, &area);
    }

    Textures& textures = drawing.state_->graphics.store.textures();
    renderer.upload(textures);
    renderer.draw(drawing.state_->list, textures, {is_clipped ? area.x : 0, is_clipped ? area.y : 0, area.w, area.h});
    SDL_RenderSetClipRect(host, is_clipped ? &area : nullptr);
    SDL_SetRenderDrawBlendMode(host, blend);
    SDL_SetRenderDrawColor(host, color.r, color.g, color.b, color.a);
}

SdlSpeaker::SdlSpeaker(Sound sound) : sound_(std::move(sound)), has_audio_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    const auto fill = [](void* heard, Uint8* bytes, int length) {
        static_cast<Sound*>(heard)->mix({reinterpret_cast<std::int16_t*>(bytes), length / sizeof(std::int16_t)});
    };
    const SDL_AudioSpec wanted{.freq = Sound::rate,
                               .format = AUDIO_S16SYS,
                               .channels = 2,
                               .samples = 512,
                               .callback = fill,
                               .userdata = &sound_};
    if (has_audio_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ == 0) return;
    sound_.mix({});  // Tells the player at once that its sound is wanted.
    SDL_PauseAudioDevice(device_, 0);
}

SdlSpeaker::~SdlSpeaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    if (has_audio_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace katari
