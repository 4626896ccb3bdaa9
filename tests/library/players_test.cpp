#include <bit>

#include <katari/sdl.hpp>
#include <katari/story_player.hpp>
#include <katari/text_player.hpp>

#include "base/handle.hpp"
#include "support/reference.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

std::string failure_of(const auto& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "no failure";
}

Strings texts_of(const std::vector<StoryEvent>& events, StoryEvent::Kind kind) {
    Strings texts;
    for (const StoryEvent& event : events) {
        if (event.kind == kind) texts.push_back(event.text);
    }
    return texts;
}

TEST(Library, TextTypesPagesSoundsAndKeepsValuesAsText) {
    TextPlayer text({.width = 300, .rows = 1});
    std::vector<std::int16_t> samples(Sound::rate);
    text.sound().mix(samples);
    text.say("*Hi*, {name}.[event met][br]Bye.", 0, {{"name", "[b]*"}});
    const std::size_t early = text.draw(0.15, 0, 0).quads().size();
    text.sound().mix(samples);
    EXPECT_GT(std::ranges::max(samples), 1000);
    EXPECT_LT(early, text.draw(5, 0, 0).quads().size());
    EXPECT_THAT(texts_of(text.take_events(), StoryEvent::Kind::signal), ElementsAre("met"));
    EXPECT_TRUE(text.advance(5));
    EXPECT_FALSE(text.advance(10));
    EXPECT_THAT(failure_of([&] { text.say("*Never closed", 10); }), HasSubstr("never closed"));
    EXPECT_THAT(failure_of([&] { text.say("\xFF", 10); }), HasSubstr("UTF-8"));
    EXPECT_THAT(failure_of([] { TextPlayer({.theme = "text: {sise: 3}"}); }), HasSubstr("size"));
}

TEST(Library, AnotherRendererGetsWhatSdlIsGiven) {
    TextPlayer text;
    text.say("[spin]Hello[/spin], [neon]world[/neon].", 0);
    const Drawing drawing = text.draw(3, 10, 10);
    const auto picture = [](const auto& paint) {
        Bitmap bitmap({260, 70}, 0xFF000000);
        const Handle<SDL_Surface, SDL_FreeSurface> surface(
            SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels.data(), 260, 70, 32, 260 * 4, SDL_PIXELFORMAT_ARGB8888));
        const Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateSoftwareRenderer(surface.get()));
        paint(renderer.get());
        SDL_RenderFlush(renderer.get());
        return bitmap;
    };
    const Bitmap by_hand = picture([&](SDL_Renderer* renderer) {
        std::map<std::uint32_t, SDL_Texture*> textures;
        drawing.upload([&](const TextureChange& change) {
            textures[change.texture] = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                                         change.width, change.height);
            SDL_UpdateTexture(textures[change.texture], nullptr, change.pixels.data(), change.width * 4);
        });
        for (const DrawQuad& quad : drawing.quads()) {
            std::vector<SDL_Vertex> vertices;
            for (const int corner : {0, 1, 2, 0, 2, 3})
                vertices.push_back({{quad.corners[corner].x, quad.corners[corner].y},
                                    std::bit_cast<SDL_Color>(quad.color),
                                    {quad.corners[corner].u, quad.corners[corner].v}});
            SDL_SetTextureBlendMode(textures[quad.texture], quad.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
            SDL_RenderGeometry(renderer, textures[quad.texture], vertices.data(), 6, nullptr, 0);
        }
    });
    const Bitmap by_canvas = picture([&](SDL_Renderer* renderer) { SdlCanvas(renderer).draw(drawing); });
    EXPECT_GT(share_differing(by_canvas, Bitmap({260, 70}, 0xFF000000), 100), 0.04);
    EXPECT_LT(share_differing(by_canvas, by_hand, 100), 0.025);
}

TEST(Library, AStorySharesVariablesSignalsAndComesBackFromASave) {
    const Folder folder;
    const auto file =
        folder.write("a.yaml", story_with("- '{name} has {trust}.'\n- choice: [{text: Pay, then: [set: trust -= 2, "
                                          "event: paid]}, Go]\n- ask: name\n- 'Bye, {name}.'\n- end: Home"));
    StoryPlayer story(file);
    double now = 0;
    const auto after = [&](const auto& callback, StoryEvent::Kind kind) {
        callback();
        story.draw(now += 5, 320, 180);
        return texts_of(story.take_events(), kind);
    };
    const auto advance = [&] { story.advance(now); };
    story.set("trust", 5.0);
    EXPECT_THAT(failure_of([&] { story.set("trust", "five"); }), HasSubstr("holds"));
    EXPECT_THAT(failure_of([&] { story.get("trist"); }), HasSubstr("trust"));
    EXPECT_THAT(after([&] { story.start(now); }, StoryEvent::Kind::line), ElementsAre("Rin has 5."));
    EXPECT_EQ(after(advance, StoryEvent::Kind::choice).size(), 1);
    const std::string save = story.save();
    EXPECT_THAT(after([&] { story.pick(0, now); }, StoryEvent::Kind::signal), ElementsAre("paid"));
    EXPECT_EQ(story.get("trust"), Variable(3.0));
    story.type("小明", now);
    EXPECT_THAT(after(advance, StoryEvent::Kind::line), ElementsAre("Bye, 小明."));
    EXPECT_THAT(after(advance, StoryEvent::Kind::end), ElementsAre("Home"));

    EXPECT_THAT(failure_of([&] { story.load(save.substr(0, save.size() - 3), now); }), HasSubstr("damaged"));
    story = StoryPlayer(file);
    EXPECT_EQ(after([&] { story.load(save, now); }, StoryEvent::Kind::choice).size(), 1);
    EXPECT_EQ(story.get("trust"), Variable(5.0));
}

TEST(Library, AFaultStopsTheStoryAfterItsEarlierSignalsUntilItIsStartedAgain) {
    const Folder folder;
    StoryPlayer story(
        folder.write("a.yaml", story_with("- choice: [A, B]\n- event: pay\n- set: paid = true\n- '{6 / trust}'")));
    story.start(0);
    EXPECT_THAT(failure_of([&] { story.type("\xFF", 1); }), HasSubstr("UTF-8"));
    EXPECT_THAT(failure_of([&] { story.pick(0, 5); }), HasSubstr("zero"));
    EXPECT_THAT(texts_of(story.take_events(), StoryEvent::Kind::signal), ElementsAre("pay"));
    EXPECT_EQ(story.get("paid"), Variable(true));
    EXPECT_TRUE(story.draw(6, 320, 180).quads().empty());
    story.set("trust", 2.0);
    story.start(7);
    story.pick(0, 12);
    EXPECT_THAT(texts_of(story.take_events(), StoryEvent::Kind::line), ElementsAre("3"));
}

TEST(Library, WarnsOnStandardErrorAlone) {
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    TextPlayer text;
    text.say("[icon nope.png]", 0);
    text.draw(1, 0, 0);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("nope.png"));
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

TEST(Library, ALineThatIsReplacedGivesItsSignalsAndAFontFileIsOpened) {
    TextPlayer text;
    text.say("Hello [event a]there [event b]you", 0);
    text.say("Next.", 0.01);
    EXPECT_THAT(texts_of(text.take_events(), StoryEvent::Kind::signal), ElementsAre("a", "b"));
    EXPECT_THAT(failure_of([&] { text.say("[font nope.ttf]a[/font]", 1); }), HasSubstr("nope.ttf"));
}

TEST(Library, ConversationsRememberEachOtherAcrossASaveBetweenThem) {
    const Folder folder;
    const auto file = folder.write(
        "a.yaml", story_with("- '[sequence]Welcome.[or]Again?[/sequence]'\n- choice: [{text: Gift, once: true, then: "
                             "[set: trust += 5, event: gift, wait: 2]}]\n- end: Bye"));
    StoryPlayer story(file);
    story.start(0);
    story.advance(5);
    story.draw(10, 320, 180);
    story.pick(0, 10);
    EXPECT_FALSE(story.can_save());
    EXPECT_THAT(failure_of([&] { story.save(); }), HasSubstr("wait"));
    story.draw(15, 320, 180);
    const std::string save = story.save();

    story = StoryPlayer(file);
    story.load(save, 20);
    story.draw(21, 320, 180);
    EXPECT_EQ(story.get("trust"), Variable(5.0));
    EXPECT_THAT(texts_of(story.take_events(), StoryEvent::Kind::end), ElementsAre("Bye"));
    story.start(25);
    story.advance(30);
    story.draw(35, 320, 180);
    const std::vector<StoryEvent> events = story.take_events();
    EXPECT_THAT(texts_of(events, StoryEvent::Kind::line), ElementsAre("Again?"));
    EXPECT_THAT(texts_of(events, StoryEvent::Kind::choice), IsEmpty());
    EXPECT_THAT(texts_of(events, StoryEvent::Kind::end), ElementsAre("Bye"));
}

TEST(Library, ASaveMadeAfterTheEndLoadsAsEndedHoweverTheStoryStarts) {
    for (const std::string first_step : {"card: Monday", "ask: name", "Hello."}) {
        const Folder folder;
        const auto file = folder.write("a.yaml", story_with("- " + first_step + "\n- end: Bye"));
        StoryPlayer story(file);
        story.start(0);
        for (int press = 1; press <= 3; ++press) {
            story.draw(10 * press, 320, 180);
            story.advance(10 * press + 5);
        }
        ASSERT_THAT(texts_of(story.take_events(), StoryEvent::Kind::end), ElementsAre("Bye")) << first_step;
        const std::string save = story.save();

        story = StoryPlayer(file);
        story.load(save, 0);
        story.draw(1, 320, 180);
        EXPECT_THAT(texts_of(story.take_events(), StoryEvent::Kind::end), ElementsAre("Bye")) << first_step;
    }
}

TEST(Library, AHostsValuesAndEarlierConversationsOutliveAPatch) {
    const Folder folder;
    const auto file = folder.write("a.yaml", R"(id: shop
variables: {gold: 0}
scenes:
  well: [You find a coin., set: gold += 1]
  shop:
    - Welcome.
    - {if: gold > 10, then: [A rich customer., 'You have {gold}.'], else: [Get out.]}
)");
    StoryPlayer story(file);
    double now = 0;
    const auto read_on = [&] {
        story.draw(now += 10, 320, 180);
        story.advance(now += 10);
        story.draw(now += 10, 320, 180);
    };
    story.start(now, "well");
    read_on();
    story.set("gold", std::get<double>(story.get("gold")) + 20);
    story.start(now, "shop");
    read_on();
    const std::string save = story.save();

    folder.write("a.yaml", R"(id: shop
variables: {coins: 0, wishes: 0}
renamed: {gold: coins}
scenes:
  well: [The well is deep., You find a coin., set: coins += 1, set: wishes += 1]
  shop:
    - Welcome.
    - {if: coins > 10, then: [The keeper bows., A rich customer., 'You have {coins}.'], else: [Get out.]}
)");
    story = StoryPlayer(file);
    story.load(save, now);
    read_on();
    EXPECT_FALSE(story.has_moved());
    EXPECT_THAT(texts_of(story.take_events(), StoryEvent::Kind::line), ElementsAre("A rich customer.", "You have 21."));
    EXPECT_EQ(story.get("wishes"), Variable(1.0));
}

}  // namespace

}  // namespace katari
