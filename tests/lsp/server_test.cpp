#include "lsp/server.hpp"

#include <sstream>

#include "lsp/uri.hpp"
#include "support/props.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

// These tests have no broken image and no translation, so they link neither SDL2_image nor gettext.
Vec2 accept_image(const std::filesystem::path& /*file*/) {
    return {1, 1};
}

PoFile parse_no_po(const std::string& /*name*/, const SourceText& /*source*/,
                   const std::optional<std::filesystem::path>& /*path*/) {
    return {};
}

class Editing : public testing::Test {
protected:
    Editing() { props.load("- Hello."); }

    Message request(const std::string& method, Message params) {
        server.receive(Message{{"id", 1}, {"method", method}, {"params", std::move(params)}}.dump());
        return sent.back();
    }

    void type(const std::string& text) {
        server.receive(
            Message{{"method", "textDocument/didOpen"}, {"params", {{"textDocument", {{"uri", uri}, {"text", text}}}}}}
                .dump());
        while (server.catch_up()) {
        }
    }

    /// `steps` hold a `|` for the cursor.
    Message ask_at(const std::string& method, const std::string& steps) {
        std::string text = "other:\n" + steps;
        const std::string before = text.substr(0, text.find('|'));
        type(text.erase(before.size(), 1));
        const Message position{{"line", std::ranges::count(before, '\n')},
                               {"character", count_utf16_units(before.substr(before.rfind('\n') + 1))}};
        return request("textDocument/" + method, {{"textDocument", {{"uri", uri}}}, {"position", position}})["result"];
    }

    Props props;
    std::string uri = uri_of_path(props.write("scenes/other.yaml", "other: [Hello.]"));
    std::vector<Message> sent;
    LanguageServer server{{accept_image, parse_no_po}, [this](const Message& message) { sent.push_back(message); }};
};

TEST_F(Editing, CompletesWhatBelongsAtTheCursor) {
    for (const auto& [steps, wanted, unwanted] : std::initializer_list<std::array<const char*, 3>>{
             {"  - |", "background", "start"},
             {"  - ma|", "mara", "calm"},
             {"  - goto: |", "start", "mara"},
             {"  - mara: Hi\n    f|", "face", "goto"},
             {"  - mara: Hi\n    face: |", "angry", "on"},
             {"  - show: radio\n    at: left\n    face: |", "on", "angry"},
             {"  - {show: mara, face: |}", "calm", "on"},
             {"  - mara: 你好😀 [face |", "angry", "wave"},
             {"  - mara: 'a [wa|", "wave", "trust"},
             {"  - Hi {tr|", "trust", "wave"},
             {"  - if: paid and |", "trust", "start"},
             {"  - if: visits(\"|", "start", "trust"},
             {"  - background: |", "sky.svg", "low.wav"},
             {"  - music: |", "voice/oh.wav", "sky.svg"},
             {"  - show: jon\n    with: |", "wipe", "left"},
             {"  - choice:\n    - text: A\n      |", "once", "face"},
             {"  - hide: jon\n    |", "with", "face"},
             {"  - camera: zoom\n    |", "to", "strength"},
             {"  - scale: 2\n    show: radio\n    face: |", "on", "angry"},
             {"  - rollback: |", "stop", "wipe"},
             {"  - if: paid\n    mara: Hi\n    face: |", "angry", "on"},
             {"  - face: |\n    show: radio\n  - mara: Hi", "on", "angry"},
             {"  - if: paid\n    # note: x\n    mara: Hi\n    face: |", "angry", "on"},
             {"  - {mara: Hi,\n     face: |}", "angry", "on"},
             {"  - {face: |, show: radio}", "on", "angry"},
             {"  - {text: \"Yes, it's fine\", goto: |}", "start", "trust"},
             {"  - {mara: 'It''s, well', face: |}", "angry", "on"},
             {"  - if: paid\n    then: [{goto: |}]", "start", "trust"},
             {"  - if: paid\n    then: [Hi, call: |]", "start", "trust"},
             {"  - choice: [\n  - goto: |", "start", "mara"}}) {
        Strings labels;
        for (const Message& item : ask_at("completion", steps)) labels.push_back(item["label"]);
        EXPECT_THAT(labels, testing::AllOf(Contains(wanted), Not(Contains(unwanted)))) << steps;
    }
    for (const char* step : {"  - mara: Just ta|lk", "  - choice: [Yes, N|"})
        EXPECT_THAT(ask_at("completion", step), IsEmpty()) << step;
    uri = uri_of_path(props.write("tests/plans.yaml", ""));
    EXPECT_THAT(ask_at("completion", "  - |").dump(), testing::AllOf(HasSubstr("pick: "), Not(HasSubstr("goto"))));
}

TEST_F(Editing, GoesToWhereANameIsDeclared) {
    const EditorText story(props.read("story.yaml"));
    for (const auto& [steps, name] :
         std::initializer_list<std::pair<const char*, const char*>>{{"  - MA|RA: Hi", "mara"},
                                                                    {"  - mara: Hi [face an|gry]", "angry"},
                                                                    {"  - set: tr|ust += 1", "trust"},
                                                                    {"  - call: |start  # Why", "start"}}) {
        const Message range = ask_at("definition", steps).at("range");
        const std::size_t start = range["start"]["character"];
        EXPECT_EQ(story.row(range["start"]["line"]).substr(start, range["end"]["character"].get<std::size_t>() - start),
                  name);
    }
    for (const char* step : {"goto: Ma|ra's room, upstairs", "goto: \"Ma|ra's room, upstairs\""})
        EXPECT_EQ(
            ask_at("definition", fmt::format("  - {}\nMara's room, upstairs: [Hi]", step))["range"]["start"]["line"], 2)
            << step;
    EXPECT_EQ(ask_at("definition", "  - background: s|ky.svg")["uri"], uri_of_path(props / "sky.svg"));
}

TEST_F(Editing, ClearsAFaultInAnotherFileOnceItIsMended) {
    const auto codes_in_story = [this] {
        Strings codes;
        for (const Message& message : sent) {
            if (message["params"]["uri"] != uri_of_path(props / "story.yaml")) continue;
            codes.clear();
            for (const Message& each : message["params"]["diagnostics"]) codes.push_back(each["code"]);
        }
        return codes;
    };
    props.load("- goto: other");
    type("renamed: [Hello.]");
    EXPECT_THAT(codes_in_story(), ElementsAre("unknown-scene"));
    type("other: [Hello.]");
    EXPECT_THAT(codes_in_story(), IsEmpty());
}

TEST_F(Editing, AnswersNonsenseWithErrorsAndLeavesOtherYamlAlone) {
    for (const std::string& nonsense : {std::string("{"), std::string("[]"), repeated("[", 100'000)}) {
        server.receive(nonsense);
        EXPECT_TRUE(sent.back().contains("error"));
    }
    EXPECT_EQ(request("textDocument/hover", {})["error"]["code"], -32601);
    EXPECT_EQ(request("textDocument/completion", {{"textDocument", 3}})["error"]["code"], -32602);
    std::istringstream huge("Content-Length: 99999999999\r\n\r\n{}");
    EXPECT_THAT(error_from([&] { read_frame(huge); }), HasSubstr("limit"));

    const Folder elsewhere;
    uri = uri_of_path(elsewhere / "compose.yaml");
    sent.clear();
    type("services: {}");
    EXPECT_THAT(sent, IsEmpty());
}

TEST_F(Editing, AnswersUnderTheEditorsOwnSpellingOfAUri) {
    const std::string path = uri.substr(std::string_view("file://").size());
    for (const char* prefix : {"file:", "file://localhost"}) {
        sent.clear();
        uri = prefix + path;
        type("other: [goto: nowhere]");
        EXPECT_TRUE(std::ranges::any_of(sent, [this](const Message& message) {
            return message.dump().find("unknown-scene") != std::string::npos && message.at("params").at("uri") == uri;
        })) << uri;
    }
}

TEST_F(Editing, ChecksAFileThatHasNeverBeenSaved) {
    for (const auto& [file, text] :
         {std::pair{"scenes/new.yaml", "fresh: [goto: nowhere]"}, {"alone.yaml", "scenes: {fresh: [goto: nowhere]}"}}) {
        sent.clear();
        uri = uri_of_path(props / file);
        type(text);
        EXPECT_THAT(Message(sent).dump(), HasSubstr("unknown-scene")) << file;
    }
}

}  // namespace

}  // namespace katari
