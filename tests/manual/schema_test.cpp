// scenes.json and the manual's tables of steps are generated. story.json is written by hand, and held to the loader.
#include <cstdlib>
#include <set>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "base/files.hpp"
#include "base/match.hpp"
#include "manual/step_reference.hpp"
#include "script/header_reader.hpp"
#include "script/themes/theme_settings.hpp"
#include "support/folder.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

using Schema = nlohmann::json;

Schema schema_named(const std::string& name) {
    return Schema::parse(read_file(source_path("content/schema/" + name)));
}

Schema as_json(Node node) {
    if (node.is_text())
        return node.is_plain() ? match(
                                     infer_value(node.text()), [](Color) { return Schema(); },
                                     [](const auto& value) { return Schema(value); })
                               : Schema(node.text());
    Schema json = node.kind() == Node::Kind::list      ? Schema::array()
                  : node.kind() == Node::Kind::mapping ? Schema::object()
                                                       : Schema();
    const std::vector<Node> children = node.children();
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (json.is_array()) json.push_back(as_json(children[i]));
        if (json.is_object() && i % 2 == 1) json[std::string(children[i - 1].text())] = as_json(children[i]);
    }
    return json;
}

bool fits(const std::string& schema_name, const std::string& yaml) {
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    valijson::Schema schema;
    const Schema text = schema_named(schema_name);
    valijson::SchemaParser().populateSchema(
        Adapter(text), schema, [](const std::string& name) { return new Schema(schema_named(name)); },
        [](const Schema* fetched) { delete fetched; });
    Document document("", SourceText(yaml), schema_name == "story.json" ? Slot::story : Slot::scenes,
                      read_dialect(yaml));
    const Schema json = as_json(document.root());
    return valijson::Validator().validate(schema, Adapter(json), nullptr);
}

std::set<std::string> keys_of(const Schema& object) {
    std::set<std::string> keys;
    for (const auto& [key, value] : object.at("properties").items()) keys.insert(key);
    return keys;
}

std::set<std::string> set_of(const NameTable& names) {
    return {names.spellings().begin(), names.spellings().end()};
}

/// With KATARI_ACCEPT=1, the file is rewritten.
void expect_up_to_date(const std::string& file, const std::string& fresh) {
    if (std::getenv("KATARI_ACCEPT") != nullptr) write_file(source_path(file), fresh);
    EXPECT_EQ(read_file(source_path(file)), fresh) << "KATARI_ACCEPT=1 rewrites " << file;
}

TEST(StepReference, FollowsFromTheStepTable) {
    expect_up_to_date("content/schema/scenes.json", scenes_schema());
    std::string pages;
    for (const std::string page : {"docs/story-format.md", "docs/stage.md"}) {
        const std::string fresh = with_step_tables(read_file(source_path(page)));
        expect_up_to_date(page, fresh);
        pages += fresh;
    }
    for (const StepSpec& row : step_table()) EXPECT_THAT(pages, HasSubstr(std::string(row.meaning)));
}

TEST(Schema, HasTheLoadersKeysAndWords) {
    const Schema parts = schema_named("scenes.json")["definitions"];
    std::set<std::string> step_keys = set_of(step_words());
    step_keys.merge(set_of(option_names(step_table())));
    EXPECT_EQ(keys_of(parts["step"]), step_keys);
    EXPECT_EQ(keys_of(parts["option"]), set_of(names_of(option_keys())));
    for (const char* key : {"with", "camera", "weather", "layout", "rollback"})
        EXPECT_EQ(parts["step"]["properties"][key]["enum"].get<std::set<std::string>>(), set_of(words_for(key)));

    const Schema story = schema_named("story.json");
    EXPECT_EQ(keys_of(story), set_of(header_keys()));
    EXPECT_EQ(keys_of(story["definitions"]["speaker"]), set_of(speaker_keys()));
    Theme theme;
    std::set<std::string> groups{"base", "effects", "entrances", "exits", "styles"};
    for (const ThemeSetting& setting : settings_of(theme))
        groups.insert(setting.path.substr(0, setting.path.find('.')));
    EXPECT_EQ(keys_of(story["definitions"]["theme"]), groups);
}

TEST(Schema, TakesWhatTheLoaderTakesAndRefusesWhatItRefuses) {
    for (const std::string story : {"content/demo", "content/template"}) {
        EXPECT_TRUE(fits("story.json", read_file(source_path(story + "/story.yaml")))) << story;
        for (const std::string& file : list_files(source_path(story), "scenes"))
            EXPECT_TRUE(fits("scenes.json", read_file(source_path(story) / file))) << file;
    }
    for (const char* steps : {"- 1.10",
                              "- mara: true",
                              "- end:",
                              "- {choice: [1, {text: A, once: true}], timeout: 3}",
                              "- {camera: pan, at: [1, 2]}",
                              "- {camera: zoom, to: 9}",
                              "- wait: soon",
                              "- weather: hail",
                              "- choice: [{goto: start}]",
                              "- choice: [{text: A, onse: true}]",
                              "- {if: paid, then: Hello}",
                              "- {card: A, time: 601}",
                              "- {card: A, time: 0}",
                              "- {camera: shake, strength: 5}",
                              "- {weather: rain, strength: 5}",
                              "- {camera: shake, to: 2}",
                              "- {camera: zoom, to: 2}",
                              "- {wait: 1, time: 1}",
                              "- {wait: 1, if: paid}",
                              "- {mara: Hi, at: left}",
                              "- {if: paid, then: [Hello], time: 2}",
                              "- {goto: start, volume: 1}"}) {
        EXPECT_EQ(fits("story.json", story_with(steps)), !has_errors(load_text(story_with(steps)).diagnostics))
            << steps;
    }
    EXPECT_FALSE(fits("story.json", "titel: A\n" + story_with("- a")));
}

}  // namespace

}  // namespace katari
