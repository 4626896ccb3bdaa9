#include "save/stored_file.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

class AStoredFile : public testing::Test {
protected:
    /// Its body, and then any notice.
    Strings read() const {
        Strings found;
        if (const auto notice = file.read([&](const Unsealed& stored) { found = {std::string(stored.body)}; }))
            found.push_back(*notice);
        return found;
    }

    Folder folder;
    StoredFile file{folder / "1.save", {"save", 1}};
};

TEST_F(AStoredFile, SurvivesTwoHundredKillsWhileItIsWritten) {
    const std::string filling(200'000, 'x');
    auto* finished = static_cast<std::atomic<int>*>(
        mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    file.write("0" + filling);
    std::mt19937 random(1);
    for (int kills = 0; kills < 200; ++kills) {
        const int started_at = *finished;
        const pid_t child = fork();
        if (child == 0) {
            for (int number = started_at + 1;; *finished = number++) file.write(std::to_string(number) + filling);
        }
        while (*finished == started_at) std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 3000));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        ASSERT_THAT(read(), ElementsAre(testing::AnyOf(std::to_string(*finished) + filling,
                                                       std::to_string(*finished + 1) + filling)));
    }
    munmap(finished, sizeof(int));
}

TEST_F(AStoredFile, StaysWholeWhenTheDiskIsFull) {
    file.write("old");
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit tiny{100, limit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    EXPECT_THROW(file.write(std::string(1000, 'x')), Error);
    setrlimit(RLIMIT_FSIZE, &limit);
    EXPECT_THAT(read(), ElementsAre("old"));
}

TEST_F(AStoredFile, CutAnywhereGivesWayToItsBackupAndIsNeverOverwritten) {
    file.write("old");
    file.write("the new one");
    const std::string whole = folder.read("1.save");
    for (std::size_t length = 0; length < whole.size(); ++length) {
        folder.write("1.save", whole.substr(0, length));
        ASSERT_THAT(read(), ElementsAre("old", HasSubstr("is damaged"))) << length;
    }
    file.write("newer");
    EXPECT_THAT(read(), ElementsAre("newer"));
    Strings contents;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        contents.push_back(folder.read(entry.path().filename().string()));
    EXPECT_THAT(contents, testing::Contains(whole.substr(0, whole.size() - 1)));
}

TEST_F(AStoredFile, FromANewerReleaseIsNeitherUsedNorReplaced) {
    file.write("old");
    StoredFile(file.path(), {"save", 2}).write("from the future");
    const std::string bytes = folder.read("1.save");
    EXPECT_THROW(read(), NewerFileError);
    EXPECT_THROW(file.write("mine"), NewerFileError);
    EXPECT_EQ(folder.read("1.save"), bytes);
}

}  // namespace
}  // namespace katari
