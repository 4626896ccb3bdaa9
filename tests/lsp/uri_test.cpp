#include "lsp/uri.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Uri, EverySpellingOfALocalFileGivesItsPath) {
    for (const char* uri :
         {"file:///a%20b/c.yaml", "file:/a%20b/c.yaml", "file://localhost/a%20b/c.yaml", "FILE://LocalHost/a b/c.yaml"})
        EXPECT_EQ(path_of_uri(uri), "/a b/c.yaml") << uri;
}

TEST(Uri, WhatIsNotALocalFileGivesNoPath) {
    for (const char* uri :
         {"", "file:", "file://", "file://localhost", "file:c.yaml", "file://elsewhere/c.yaml", "untitled:/c.yaml"})
        EXPECT_EQ(path_of_uri(uri), std::nullopt) << uri;
}

TEST(Uri, APathSurvivesBeingWrittenAndRead) {
    const std::filesystem::path path = "/雨/100%25 #1?.yaml";
    EXPECT_EQ(uri_of_path(path), "file:///%E9%9B%A8/100%2525%20%231%3F.yaml");
    EXPECT_EQ(path_of_uri(uri_of_path(path)), path);
}

}  // namespace
}  // namespace katari
