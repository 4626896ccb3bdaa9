// A player's progress in a real browser, through reloads, kills, full disks and second tabs.
#include <fmt/format.h>

#include "base/files.hpp"
#include "browser.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// Script that opens the game's database as `db`, as the first release did, and then runs `then`.
std::string with_database(const std::string& then) {
    return R"(const request = indexedDB.open("/libsdl/katari/tale", 21);
        request.onupgradeneeded = () => request.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
        request.onsuccess = () => { const db = request.result; )" +
           then + "};";
}

constexpr const char* page_up = "\uE00E";

class ShippedWebStorage : public testing::Test {
protected:
    void SetUp() override {
        std::string steps;
        for (int line = 1; line <= 30; ++line) steps += fmt::format("- Line {}.\n", line);
        pack(folder.write("tale/story.yaml", "id: tale\n" + story_with(steps)));
    }

    void pack(const std::filesystem::path& story) const {
        const Outcome outcome = run_katari({"pack", story, "--target", "web", "-o", game});
        if (outcome.status != 0) throw Error(outcome.log);
    }

    static void await_title(Browser& browser) { browser.await({{"event", "screen"}, {"name", "title"}}); }
    static std::string next_notice(Browser& browser) { return browser.await({{"event", "notice"}}).at("text"); }

    /// Takes the title screen's first item, and gives the line that it leads to.
    static std::string play(Browser& browser) {
        await_title(browser);
        browser.press({enter});
        return browser.await({{"event", "line"}}).at("text");
    }

    static void read_on(Browser& browser, int lines) {
        for (; lines > 0; --lines) {
            browser.await({{"event", "prompt"}});
            browser.press({enter});
            browser.await({{"event", "line"}});
        }
    }

    /// Each stored record's path, time and size.
    static Json records(Browser& browser) {
        return browser.run_async(with_database(R"(const store = db.transaction("FILE_DATA").objectStore("FILE_DATA");
            const paths = store.getAllKeys(), all = store.getAll();
            all.onsuccess = () => done(all.result.map((each, n) => [paths.result[n], +each.timestamp, each.contents?.length]));)"));
    }

    /// The line that each stored save shows.
    static Strings saved_lines(Browser& browser) {
        return browser.run_async(
            with_database(R"(const all = db.transaction("FILE_DATA").objectStore("FILE_DATA").getAll();
            all.onsuccess = () => done(all.result.map((each) => new TextDecoder().decode(each.contents).split("\n"))
                .filter((rows) => rows[0].startsWith("katari save")).map((rows) => JSON.parse(rows[1]).line));)"));
    }

    Folder folder;
    std::filesystem::path game = folder / "game";
};

TEST_F(ShippedWebStorage, ThePlaceOutlivesAReloadBackAClosedTabAndAKilledBrowser) {
    Browser browser(game, {});
    browser.open();
    EXPECT_EQ(play(browser), "Line 1.");
    read_on(browser, 9);
    browser.navigate("refresh");
    EXPECT_EQ(play(browser), "Line 10.");

    read_on(browser, 2);
    browser.navigate("back");
    browser.open();
    EXPECT_EQ(play(browser), "Line 12.");

    read_on(browser, 2);
    browser.close_tab();
    browser.open();
    EXPECT_EQ(play(browser), "Line 14.");

    read_on(browser, 2);
    browser.kill_and_restart();
    browser.open();
    EXPECT_THAT(play(browser), testing::AnyOf("Line 15.", "Line 16."));

    // The read marks were kept as well, so a jump from further back gets as far.
    for (int back = 0; back < 5; ++back) {
        browser.press({page_up});
        browser.await({{"event", "line"}});
    }
    browser.press({"n"});
    browser.await({{"event", "mode"}, {"reason", "new-line"}});
    EXPECT_THAT(browser.await({{"event", "line"}}).at("text").get<std::string>(),
                testing::AnyOf("Line 15.", "Line 16.", "Line 17."));
}

TEST_F(ShippedWebStorage, AFullDiskIsAdmittedAndOpeningOnlyReads) {
    Browser browser(game, {});
    browser.open();
    play(browser);
    read_on(browser, 2);
    browser.press({f5});
    EXPECT_EQ(next_notice(browser), "Saved");

    // The browser remembers for a while how much room there was, so it is restarted.
    browser.kill_and_restart();
    browser.devtools("Storage.overrideQuotaForOrigin", {{"origin", browser.origin()}, {"quotaSize", 1}});
    browser.open();
    await_title(browser);
    const Json before = records(browser);
    for (int openings = 0; openings < 2; ++openings) {
        browser.navigate("refresh");
        await_title(browser);
        EXPECT_EQ(records(browser), before);
    }
    browser.open();
    EXPECT_EQ(play(browser), "Line 3.");
    browser.await({{"event", "notice"}, {"text", "Loaded"}});
    read_on(browser, 1);
    EXPECT_EQ(next_notice(browser), "The game was not saved: the browser's storage is full");
    browser.press({f5});
    EXPECT_EQ(next_notice(browser), "The game was not saved: the browser's storage is full");
    EXPECT_THAT(saved_lines(browser), Not(Contains("Line 4.")));

    browser.devtools("Storage.overrideQuotaForOrigin", {{"origin", browser.origin()}});
    browser.press({f5});
    EXPECT_EQ(next_notice(browser), "Saved");
    EXPECT_THAT(saved_lines(browser), Contains("Line 4."));
}

TEST_F(ShippedWebStorage, WhereItIsRefusedTheTitleSaysSoAndAnExportCarriesTheGameElsewhere) {
    Browser refusing(game, {.blocks_storage = true});
    refusing.open();
    await_title(refusing);
    EXPECT_THAT(next_notice(refusing), HasSubstr("is not keeping your saves"));
    refusing.press({enter});
    read_on(refusing, 3);
    refusing.press({f5});
    wait_until([&] { return next_notice(refusing).starts_with("The game was not saved"); }, "the truth");
    refusing.press({escape, up, up, enter, enter});
    wait_until([&] { return next_notice(refusing).starts_with("Exported to"); }, "the export");
    std::filesystem::path exported;
    const auto has_arrived = [&] {
        for (const auto& entry : std::filesystem::directory_iterator(refusing.downloads().path()))
            exported = entry.path();
        return exported.extension() == ".katari-data";
    };
    wait_until(has_arrived, "the download");

    Browser other(game, {});
    other.open();
    await_title(other);
    other.choose_file("#picker", folder.write("damaged.katari-data", read_file(exported).substr(0, 500)));
    EXPECT_THAT(next_notice(other), StartsWith("Nothing was imported"));
    EXPECT_THAT(records(other), IsEmpty());
    other.choose_file("#picker", exported);
    EXPECT_THAT(next_notice(other), StartsWith("Imported"));
    other.navigate("refresh");
    EXPECT_EQ(play(other), "Line 4.");
}

TEST_F(ShippedWebStorage, TwoTabsLoseNothingWithOrWithoutWebLocks) {
    for (const bool is_insecure : {false, true}) {
        Browser browser(game, {.is_insecure = is_insecure});
        browser.open();
        EXPECT_EQ(browser.run("return 'locks' in navigator"), !is_insecure);
        await_title(browser);
        const std::string first = browser.tab();
        browser.add_tab();
        browser.open();
        EXPECT_EQ(play(browser), "Line 1.");
        read_on(browser, 1);
        browser.press({f5});
        EXPECT_EQ(next_notice(browser), "Saved");

        browser.turn_to(first);
        browser.press({enter});
        browser.await({{"event", "line"}});
        read_on(browser, 4);
        browser.press({f5});
        wait_until([&] { return next_notice(browser) == "Saved"; }, "the second save");
        EXPECT_THAT(saved_lines(browser), testing::IsSupersetOf({"Line 2.", "Line 2."}));
        EXPECT_THAT(saved_lines(browser), Contains(testing::AnyOf("Line 5.", "Line 6.")));
    }
}

TEST_F(ShippedWebStorage, AWriteThatAnotherTabGotInFirstWithIsMerged) {
    Browser browser(game, {});
    browser.open();
    play(browser);
    read_on(browser, 1);
    browser.press({f5});
    EXPECT_EQ(next_notice(browser), "Saved");
    // Stands for a tab whose notice has yet to arrive: its quick save is stored behind this one's back.
    const std::filesystem::path theirs = folder / "theirs.save";
    run_katari({"run", folder / "tale", "--lines", "20", "--save", theirs});
    browser.run_async(with_database(fmt::format(R"(const writing = db.transaction("FILE_DATA", "readwrite");
        writing.objectStore("FILE_DATA").put({{timestamp: new Date(Date.now() + 1000), contents: new TextEncoder().encode({})}},
            "/libsdl/katari/tale/saves/quick.save");
        writing.oncomplete = () => done(null);)",
                                                Json(read_file(theirs)).dump())));
    browser.press({f5});
    EXPECT_EQ(next_notice(browser), "Saved");
    EXPECT_THAT(saved_lines(browser), testing::IsSupersetOf({"Line 20.", "Line 2.", "Line 2."}));
}

TEST_F(ShippedWebStorage, WhatTheBrowserErasesDuringPlayIsStoredAgain) {
    Browser browser(game, {});
    browser.open();
    play(browser);
    read_on(browser, 1);
    browser.press({f5});
    EXPECT_EQ(next_notice(browser), "Saved");
    read_on(browser, 1);
    browser.devtools("Storage.clearDataForOrigin", {{"origin", browser.origin()}, {"storageTypes", "indexeddb"}});
    read_on(browser, 2);
    wait_until([&] { return testing::Value(saved_lines(browser), Contains("Line 5.")); }, "the next save");
    EXPECT_THAT(saved_lines(browser), Contains("Line 2."));
}

TEST_F(ShippedWebStorage, WhatTheFirstReleaseStoredIsFound) {
    pack(folder.write("old/story.yaml", read_file(source_path("tests/store/story-1/long.yaml"))));
    Browser browser(game, {});
    browser.go_to(browser.origin() + "/contents.txt");
    std::string script =
        with_database(fmt::format(R"(const writing = db.transaction("FILE_DATA", "readwrite");
        const store = writing.objectStore("FILE_DATA"), timestamp = new Date(1799000000000);
        store.put({{timestamp, mode: 0o40777}}, "/libsdl/katari/g/saves");
        store.put({{timestamp, mode: 0o100666, contents: new TextEncoder().encode({})}}, "/libsdl/katari/g/saves/1.save");
        writing.oncomplete = () => done(null);)",
                                  Json(read_file(source_path("tests/store/format-1-long.save"))).dump()));
    browser.run_async(script.replace(script.find("tale"), 4, "g"));
    browser.open();
    EXPECT_EQ(play(browser), "Lap 640.");
}

}  // namespace
}  // namespace katari
