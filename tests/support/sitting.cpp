#include "support/sitting.hpp"

#include "play/story_assets.hpp"
#include "support/bundles.hpp"
#include "transcode/source_image.hpp"
#include "window/sdl_thumbnails.hpp"

namespace katari {
namespace {

Strings instant_unless(Strings settings) {
    settings.insert(settings.begin(), "text_speed=0");
    return settings;
}

}  // namespace

Sitting::Sitting(LoadedStory story, const std::filesystem::path& folder, Strings settings,
                 std::optional<std::string> scene)
    : loaded(std::move(*bundle_of(std::move(story)))),
      graphics(image_loader(loaded.story, load_source_image)),
      data(loaded.story, folder, instant_unless(std::move(settings)), sdl_thumbnails),
      game(loaded, graphics, data, {{.scene = std::move(scene), .seed = std::random_device()()}}) {
    frame();
}

void Sitting::frame() {
    deadline = game.draw(now, window, list);
    data.store_marks();
    std::ranges::move(game.events(), std::back_inserter(events));
    game.events().clear();
}

void Sitting::send(const Input& input) {
    game.handle(input, now);
    frame();
}

void Sitting::tap(const std::string& key, int times) {
    for (; times > 0; --times) {
        send(KeyInput{key});
        send(KeyInput{key, false});
        wait(0.5);
    }
}

void Sitting::wait(double seconds) {
    for (const Seconds end = now + Seconds(seconds); now < end; frame()) now = std::min(end, now + Seconds(0.05));
}

void Sitting::pick(std::string_view words) {
    const Strings all = items();
    const auto found =
        std::ranges::find_if(all, [&](const std::string& item) { return item.find(words) != std::string::npos; });
    if (found == all.end()) throw Error("no item holds " + std::string(words));
    const bool is_grid = game.menu()->page().shape == MenuShape::grid;
    for (const std::size_t target = found - all.begin(); game.menu()->place().focus != target;) {
        const bool onwards = game.menu()->place().focus < target;
        tap(is_grid ? (onwards ? "Right" : "Left") : (onwards ? "Down" : "Up"));
    }
    tap("Return");
}

Strings Sitting::items() {
    Strings words;
    const MenuPage& page = game.menu()->page();
    for (std::size_t nth = 0; nth < page.count; ++nth) words.push_back(page.item(nth).spoken());
    return words;
}

Strings Sitting::take_notices() {
    // One save may have been waiting for another.
    for (int saves = 0; saves < 2; ++saves) {
        data.slots.value().wait();
        frame();
    }
    return take(&event::Notice::text);
}

}  // namespace katari
