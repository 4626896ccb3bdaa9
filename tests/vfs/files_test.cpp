#include "support/testing.hpp"
#include "vfs/disk_files.hpp"
#include "vfs/memory_files.hpp"

namespace katari {
namespace {

using Status = Files::Status;

class FilesOnDisk : public testing::Test {
protected:
    FilesOnDisk() {
        for (const char* name : {"story/Images/Hall.png", "story/scenes/a.yaml", "story/.git/x.yaml", "secret.txt"})
            outer.write(name, name);
        std::filesystem::create_symlink("../secret.txt", outer / "story/way-out.txt");
        std::filesystem::create_symlink("a.yaml", outer / "story/scenes/link.yaml");
    }

    Folder outer;
    std::shared_ptr<const Files> disk = std::make_shared<DiskFiles>(outer / "story");
};

TEST_F(FilesOnDisk, AFileIsPresentOnlyAsItIsSpelt) {
    for (const char* name : {"Images/Hall.png", "Images\\Hall.png", "./scenes/../Images//Hall.png", "scenes/link.yaml"})
        EXPECT_EQ(disk->status(name), Status::present) << name;
    for (const char* name : {"images/Hall.png", "Images/hall.png", "Images", "", "Images/Hall.png/x"})
        EXPECT_EQ(disk->status(name), Status::missing) << name;
}

TEST_F(FilesOnDisk, NoNameLeadsOutOfTheFolderEvenUnderUnsavedTexts) {
    const MemoryFiles edited({{"scenes/a.yaml", "edited"}}, disk);
    for (const Files* files : {disk.get(), static_cast<const Files*>(&edited)}) {
        for (const std::string& name :
             Strings{"../secret.txt", "scenes/../../secret.txt", "..\\secret.txt", "way-out.txt", "C:/secret.txt",
                     "./C:/secret.txt", outer / "story/scenes/a.yaml"}) {
            EXPECT_EQ(files->status(name), Status::outside) << name;
            EXPECT_THAT(error_from([&] { files->read(name); }), HasSubstr("outside the story's folder")) << name;
            EXPECT_THAT(error_from([&] { files->fetch(name); }), HasSubstr("outside the story's folder")) << name;
        }
    }
}

TEST_F(FilesOnDisk, UnsavedTextsStandInForFilesAndAddToThem) {
    const MemoryFiles edited({{"scenes/a.yaml", "edited"}, {"scenes/b.yaml", "new"}, {"scenes/.c.yaml", "hidden"}},
                             disk);
    EXPECT_THAT(edited.list("scenes", Files::all), ElementsAre("scenes/a.yaml", "scenes/b.yaml", "scenes/link.yaml"));
    EXPECT_EQ(edited.read("scenes/b.yaml"), "new");
    EXPECT_EQ(edited.read("scenes/link.yaml"), "edited");
    EXPECT_EQ(edited.read("Images/Hall.png"), "story/Images/Hall.png");
    // What is on the disk is not what the editor has, so no library may be sent there.
    EXPECT_EQ(edited.real_path("scenes/a.yaml"), std::nullopt);
    EXPECT_EQ(edited.real_path("Images/Hall.png"), outer / "story/Images/Hall.png");
}

TEST(FilesInMemory, NeedNoDisk) {
    const MemoryFiles files({{"story.yaml", "text"}, {"scenes/a.yaml", ""}});
    EXPECT_EQ(files.read("./story.yaml"), "text");
    EXPECT_EQ(files.status("scenes\\a.yaml"), Status::present);
    EXPECT_EQ(files.status("scenes/b.yaml"), Status::missing);
    EXPECT_EQ(files.status("../story.yaml"), Status::outside);
    EXPECT_THAT(files.list(".", Files::all), ElementsAre("scenes/a.yaml", "story.yaml"));
    EXPECT_THAT(error_from([&] { files.fetch("story.yaml"); }), HasSubstr("not on the disk"));
}

}  // namespace
}  // namespace katari
