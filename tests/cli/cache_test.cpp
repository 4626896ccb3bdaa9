#include "base/files.hpp"
#include "support/process.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

class TheCache : public testing::Test {
protected:
    TheCache() {
        story.write("story.yaml", "speakers: [Mara]\nstart: a\n");
        story.write("scenes/a.yaml", "a:\n- 小明：你好\n- mara: First.\n");
        story.write("scenes/b.yaml",
                    "b:\n" + repeated("- mara: A line that is here to make the story worth caching.\n", 5000));
    }

    Outcome play(const std::string& folder = "cache") const {
        return run_katari({"run", story.path()}, {{"XDG_CACHE_HOME", home / folder}});
    }
    fs::path file() const { return fs::directory_iterator(home / "cache/katari")->path(); }

    Folder story;
    Folder home;
};

TEST_F(TheCache, NoticesAnEditThatKeepsTheSizeAndTheTime) {
    EXPECT_THAT(play().output, HasSubstr("First."));
    EXPECT_GT(fs::file_size(file()), 200'000);
    const auto time = fs::last_write_time(story / "scenes/a.yaml");
    fs::last_write_time(story.write("scenes/a.yaml", "a:\n- 小明：你好\n- mara: Later.\n"), time);
    EXPECT_THAT(play().output, HasSubstr("Later."));
}

TEST_F(TheCache, NoticesThatAnotherFileChangesWhatOneMeans) {
    play();
    story.write("story.yaml", "speakers: [Jon]\nstart: a\n");
    const Outcome cached = play();
    EXPECT_EQ(cached.status, 1);
    EXPECT_EQ(cached.log, play("fresh").log);
    story.write("story.yaml", "speakers: [Mara, 小明]\nstart: a\n");
    EXPECT_THAT(play().output, HasSubstr("小明: 你好"));
}

TEST_F(TheCache, ChangesNothingWhenItIsDamagedOrUnwritable) {
    const Outcome first = play();
    const std::string whole = read_file(file());
    std::mt19937 random(1);
    for (int round = 0; round < 16; ++round) {
        std::string bytes = whole;
        // The first file's record is the one that is played.
        if (round % 4 == 0)
            bytes.resize(random() % (round == 0 ? 100 : bytes.size()));
        else
            bytes[random() % 240] ^= static_cast<char>(1 << random() % 8);
        write_file(file(), bytes);
        const Outcome again = play();
        EXPECT_EQ(again.output + again.log, first.output) << round;
    }
    home.write("file", "");
    const Outcome unwritable = play("file");
    EXPECT_EQ(unwritable.output + unwritable.log, first.output);
}

}  // namespace

}  // namespace katari
