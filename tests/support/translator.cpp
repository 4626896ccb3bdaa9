#include "support/translator.hpp"

#include "gettext/catalogue.hpp"
#include "script/loader.hpp"
#include "support/stories.hpp"

namespace katari {

PoFile read_catalogue_in(const Folder& story, const std::string& language) {
    const std::string name = "locales/" + language + ".po";
    PoFile po = parse_po(name, SourceText(story.read(name)), story / name);
    if (!po.faults.empty()) throw Error(format_for_terminal(po.faults));
    return po;
}

void translate_in(const Folder& story, const std::string& language,
                  const std::multimap<std::string, std::string>& texts) {
    const std::filesystem::path file = story / ("locales/" + language + ".po");
    const LoadedStory loaded = load_story(story.path());
    PoFile po = update_catalogue(loaded.story, loaded.theme.vocabulary, language,
                                 std::filesystem::exists(file) ? read_catalogue_in(story, language) : PoFile{});
    auto left = texts;
    for (PoEntry& entry : po.entries) {
        const auto text = left.lower_bound(entry.source);
        if (text != left.end() && text->first == entry.source) entry.text = left.extract(text).mapped();
    }
    if (!left.empty()) throw Error("the story has no text " + left.begin()->first);
    std::filesystem::create_directories(file.parent_path());
    write_po(file, po);
}

}  // namespace katari
