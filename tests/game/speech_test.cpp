#include "support/props.hpp"
#include "support/sitting.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

class ReadingAloud : public testing::Test {
protected:
    Sitting& start(std::string_view steps) {
        return sitting_.emplace(props_.load(steps), home_.path(), Strings{"speech=true"});
    }
    Strings spoken() { return sitting_.value().take(&event::Speech::text); }

private:
    Props props_;
    Folder home_;
    std::optional<Sitting> sitting_;
};

TEST_F(ReadingAloud, WaitsForTheVoice) {
    Sitting& play = start("- {mara: Oh., voice: voice/oh.wav}\n- Next.");
    play.wait(3.5);
    EXPECT_THAT(spoken(), IsEmpty());
    EXPECT_LT(play.deadline.count(), 4.5);
    play.wait(1.5);
    EXPECT_THAT(spoken(), ElementsAre("Mara: Oh."));
}

TEST_F(ReadingAloud, DropsAVoicedLineThatThePlayerLeaves) {
    start("- {mara: Oh., voice: voice/oh.wav}\n- Next.").tap("Return");
    EXPECT_THAT(spoken(), ElementsAre("Next."));
}

TEST_F(ReadingAloud, ATimedChoiceWaitsForTheVoiceAndThenForItsOptionsToBeRead) {
    Sitting& play = start("- {mara: Oh., voice: voice/oh.wav}\n- {choice: [Left, Right], timeout: 2}\n- Late.");
    play.tap("Return");
    EXPECT_THAT(spoken(), IsEmpty());
    play.wait(10);
    EXPECT_THAT(spoken(), ElementsAre("Mara: Oh.\n1: Left\n2: Right"));
    play.game.announcer().speech_has_ended();
    play.wait(1.5);
    EXPECT_EQ(play.state().moment, Moment::choice);
    play.wait(1.5);
    EXPECT_EQ(play.line(), "Late.");
}

TEST_F(ReadingAloud, HoldsUpAutoModeAndWhateverMovesOnByItself) {
    Sitting& play = start("- {card: One, time: 1}\n- Two[next]\n- Three\n- Four");
    play.tap("A");
    for (const char* words : {"One", "Two", "Three", "Four"}) {
        play.wait(20);
        EXPECT_THAT(spoken(), Contains(HasSubstr(words)).Times(1));
        play.game.announcer().speech_has_ended();
    }
}

}  // namespace
}  // namespace katari
