#include "support/monkey.hpp"

#include <thread>

#include <SDL.h>
#include <SDL_opengl.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "sdl/renderer.hpp"
#include "support/desktop.hpp"
#include "support/own_window.hpp"
#include "support/props.hpp"
#include "support/reference.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

class InThisProcess : public testing::Test {
protected:
    InThisProcess() { SDL_setenv("DISPLAY", desktop.environment["DISPLAY"].c_str(), 1); }

    Desktop desktop;
};

TEST_F(InThisProcess, AMonkeyPlaysTheDemo) {
    // Each step is a sixtieth of a second or more, so 36,000 last ten minutes.
    const std::size_t steps = number_from_environment("KATARI_MONKEY_FRAMES", 200);
    Monkey monkey(number_from_environment("KATARI_MONKEY_SEED", 2));
    OwnWindow window(source_path("content/demo"), {.settings = {"speech=false", "full_screen=false"}});
    window.game().start_new();
    PixelSize size{1280, 720};
    std::vector<double> heap;
    for (std::size_t step = 0; step < steps; ++step) {
        if (const auto next = monkey.next_size()) window.resize(size = *next);
        monkey.meddle(window.game());
        // It rests for a third of the time, since the game takes an answer only from a player who has paused.
        if (step % 150 < 100) window.push(monkey.next_input(size));
        std::this_thread::sleep_for(Seconds(1.0 / 60) - window.step());
        if ((step + 1) % (steps / 4) != 0) continue;
        for (const Input& input : monkey.let_go()) window.push(input);
        window.resize(size = {1280, 720});
        heap.push_back(heap_at_rest(window.game(), [&] {
            window.step();
            window.player().forget_files();
        }));
    }
    window.game().start_new();
    const Place first = window.game().stage()->playthrough().state().place;
    wait_until(
        [&] {
            window.game().resume_with([](Stage& stage, Seconds now) { stage.press(Action::advance, now); });
            window.step();
            return window.game().stage()->playthrough().state().place != first;
        },
        "the story to go on");
    fmt::print("MiB at each quarter: {:.1f}\n", fmt::join(heap, " "));
    // The music that is playing stays decoded.
    EXPECT_LT(heap.at(3), heap.at(0) + 24);
}

class ThroughOpenGl : public InThisProcess {
#ifdef __SANITIZE_ADDRESS__
    /// Mesa is unloaded with memory still allocated, which leaves no name to suppress.
    __lsan::ScopedDisabler leaks_unwatched_;
#endif
};

TEST_F(ThroughOpenGl, ALostDeviceGetsEveryTextureAgain) {
    const Props props;
    props.load("- {background: sky.svg, with: cut}\n- {show: mara, with: cut}\n- mara: Still here.");
    OwnWindow window(props.path(), {{.scene = "start"}, {"renderer=gpu", "text_speed=0", "reduce_motion=true"}});
    const auto picture = [&] {
        std::this_thread::sleep_for(Seconds(0.4));
        window.step();
        window.step();
        return desktop.screenshot();
    };
    picture();
    const Bitmap before = picture();
    // As a driver that has been reset would, this leaves each texture's name with no pixels.
    const auto bind = reinterpret_cast<decltype(&glBindTexture)>(SDL_GL_GetProcAddress("glBindTexture"));
    const auto fill = reinterpret_cast<decltype(&glTexImage2D)>(SDL_GL_GetProcAddress("glTexImage2D"));
    for (GLuint name = 1; name < 50; ++name)
        bind(GL_TEXTURE_2D, name), fill(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    window.push(WindowInput::exposed);
    EXPECT_GT(share_differing(before, picture(), 8), 0.01);
    window.push(WindowInput::device_lost);
    EXPECT_LT(share_differing(before, picture(), 8), 0.0002);
}

TEST_F(ThroughOpenGl, AnImageWiderThanTheDeviceTakesIsStillDrawn) {
    const sdl::Subsystem video(SDL_INIT_VIDEO, "open a window");
    const Handle<SDL_Window, SDL_DestroyWindow> window(SDL_CreateWindow("", 0, 0, 64, 8, 0));
    const Handle<SDL_Renderer, SDL_DestroyRenderer> device(
        SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED));
    SDL_RendererInfo info;
    ASSERT_EQ(SDL_GetRendererInfo(device.get(), &info), 0);
    const int width = 2 * info.max_texture_width;
    Bitmap image({width, 1}, 0xFFFF0000);
    std::fill_n(image.pixels.begin(), width / 2, 0xFF0000FF);
    Textures textures{{TextureId{1}, {image}}};
    sdl::Renderer renderer(device.get());
    renderer.upload(textures);
    renderer.draw(DrawList{{{0, 0, 64, 8}, white, TextureId{1}, {0, 0, width, 1}}}, textures, {0, 0, 64, 8});
    Bitmap drawn({64, 8});
    SDL_RenderReadPixels(device.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, drawn.pixels.data(), 64 * sizeof(Pixel));
    EXPECT_EQ(drawn.at(10, 4), 0xFF0000FF);
    EXPECT_EQ(drawn.at(54, 4), 0xFFFF0000);
}

}  // namespace

}  // namespace katari
