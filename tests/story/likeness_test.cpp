#include "story/matching/likeness.hpp"

#include <random>

#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Likeness, CountsSharedPairsOfCharacters) {
    EXPECT_EQ(Wording("rain").likeness(Wording("rain")), 1);
    EXPECT_EQ(Wording("rain").likeness(Wording("snow")), 0);
    EXPECT_DOUBLE_EQ(Wording("rain").likeness(Wording("ruin")), 0.6);
    EXPECT_DOUBLE_EQ(Wording("下雨了吗").likeness(Wording("下雪了吗")), 0.6);
}

TEST(LikenessProperty, ASketchRulesOutMostStrangersAndNeverARewording) {
    std::mt19937 random(1);
    const auto scrambled = [&](std::string text, std::size_t changes) {
        while (changes-- > 0) text[random() % text.size()] = static_cast<char>('a' + random() % 26);
        return text;
    };
    int ruled_out = 0;
    for (int round = 0; round < 500; ++round) {
        const std::string text = scrambled(std::string(20 + random() % 200, 'a'), 1000);
        const Wording original(text);
        const Wording reworded(scrambled(text, random() % 40).substr(random() % 20));
        ASSERT_GE(original.sketch().most_likeness(reworded.sketch()), original.likeness(reworded)) << text;
        ruled_out += original.sketch().most_likeness(Wording(scrambled(text, 2000)).sketch()) < 0.55 ? 1 : 0;
    }
    EXPECT_GT(ruled_out, 490);
}

}  // namespace
}  // namespace katari
