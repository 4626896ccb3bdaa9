#include "packed/packed_story.hpp"

#include "base/fetch.hpp"
#include "base/files.hpp"
#include "save/json_values.hpp"
#include "script/loader.hpp"
#include "story/passages.hpp"
#include "text/segmenter.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

std::string read_packed(const fs::path& file) {
    fetch_now(file);
    return read_file(file);
}

Translation read_packed_translation(const StoryBundle& bundle, const std::string& language) {
    const Story& story = bundle.story;
    const std::vector<const Locale*> locales = locales_for(story, language);
    if (locales.empty()) return {};  // The fonts may not have even the menus' words in it.
    Translation::Table table{language, story.language};
    Phrases::Wordings wordings;
    const auto add_all = [&](const StoredJson& texts) {
        std::size_t nth = 0;
        for (const Passage& passage : passages_of(story)) {
            const auto& text = texts.at(nth++).get_ref<const std::string&>();
            std::vector<Fault> faults;
            if (text.empty()) continue;
            if (passage.markup != nullptr)
                table.texts[passage.markup] = parse_markup(text, bundle.theme.vocabulary, story.scope, faults);
            if (passage.markup == nullptr) add_plain_text(passage, text, table, wordings);
            if (!faults.empty()) throw Error(locales.front()->file + " is damaged");
        }
    };
    read_json(read_packed(story.folder.parent_path() / locales.front()->file), locales.front()->file, add_all);
    table.phrases = Phrases(language, std::make_shared<const Phrases::Wordings>(std::move(wordings)));
    return Translation(std::move(table));
}

}  // namespace

std::string write_packed_translation(const Story& story, const Translation& translation) {
    const Phrases phrases = translation.phrases(story);
    StoredJson texts = StoredJson::array();
    for (const Passage& passage : passages_of(story)) {
        if (passage.markup != nullptr) {
            const Markup& text = translation.text(*passage.markup);
            texts.push_back(&text == passage.markup ? "" : text.written());
        } else if (passage.context.who == passage_kind::menu) {
            texts.push_back(phrases.wording(*std::ranges::find(phrase_table, passage.source, &PhraseRow::english)));
        } else {
            texts.push_back(translation.label(passage.context, std::string(passage.source)));
        }
    }
    return texts.dump();
}

std::shared_ptr<Typesetter> packed_typesetter(const Manifest& manifest, std::shared_ptr<FontSource> spare) {
    auto typesetter = std::make_shared<Typesetter>(packed_fonts(manifest.fonts, std::move(spare)));
    for (const auto& [name, face] : manifest.story_fonts) typesetter->fonts().add_story_face(face, name);
    return typesetter;
}

std::shared_ptr<StoryBundle> open_packed(const fs::path& path, std::shared_ptr<FontSource> spare) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(path));
    const Manifest manifest = read_manifest(read_packed(folder / packed_name::manifest), folder);
    if (fs::exists(folder / packed_name::dictionaries)) add_dictionaries(read_file(folder / packed_name::dictionaries));
    TreeCache trees(read_packed(folder / packed_name::trees));
    LoadedStory loaded = load_packed_story(manifest.files, trees);
    for (const Diagnostic& each : loaded.diagnostics) {
        if (each.severity == Severity::error) throw Error("the game's files are damaged: " + headline(each));
    }
    return std::make_shared<StoryBundle>(
        StoryBundle{std::move(loaded.story), std::move(loaded.theme), packed_typesetter(manifest, std::move(spare)),
                    read_packed_translation, manifest.language_names, folder / packed_name::icon});
}

}  // namespace katari
