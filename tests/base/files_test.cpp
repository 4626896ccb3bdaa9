#include "base/files.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

TEST(Files, ReplacingKeepsLinksAndPermissionsAndLeavesNoDraft) {
    const Folder folder;
    fs::permissions(folder.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", folder / "link");
    write_file(folder / "link", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, ADraftThatIsNotCommittedChangesNothing) {
    const Folder folder;
    folder.write("file", "old");
    append_to_file(DraftFile(folder / "file").path(), "half");
    EXPECT_EQ(folder.read("file"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, RenamingReplacesAFileOrNamesTheCause) {
    const Folder folder;
    rename_file(folder.write("new", "2"), folder.write("old", "1"));
    EXPECT_EQ(folder.read("old"), "2");
    EXPECT_THAT(error_from([&] { rename_file(folder / "new", folder / "old"); }), HasSubstr("old: No such file"));
}

TEST(Files, TimesAreFinerThanASecondAndAMissingFileIsOldest) {
    const Folder folder;
    const fs::path file = folder.write("file", "");
    const fs::file_time_type later = modification_time(file) + std::chrono::milliseconds(1);
    fs::last_write_time(file, later);
    EXPECT_EQ(modification_time(file), later);
    EXPECT_EQ(modification_time(folder / "missing"), fs::file_time_type::min());
}

TEST(Files, RefuseWhatIsNotAnOrdinaryFileOrIsTooLarge) {
    const Folder folder;
    fs::resize_file(folder.write("huge", ""), std::size_t{1} << 30);
    EXPECT_THAT(error_from([&] { read_file(folder / "huge"); }), HasSubstr("limit of 256 MiB"));
    EXPECT_THAT(error_from([] { read_file("/dev/zero"); }), HasSubstr("not a regular file"));
    EXPECT_THAT(error_from([&] { write_file(folder / "no/folder", ""); }), HasSubstr("No such file"));
}

}  // namespace
}  // namespace katari
