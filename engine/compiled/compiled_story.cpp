#include "compiled/compiled_story.hpp"

#include <unordered_set>

#include "compiled/parts.hpp"
#include "compiled/stored_forms.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

/// Translations, parallel to what `texts_in` or `names_in` gives. Nothing for a text that is not translated.
using Texts = std::vector<std::optional<Markup>>;

struct CompiledLanguage {
    Texts speaker_names;
    std::map<std::string, std::string> labels;
    Phrases::Wordings wordings;
    std::vector<Part> parts;  ///< A block of `Texts` for each scene.
    Numerals numerals;
};

/// The contents of `compiled_index_file`.
struct CompiledIndex {
    Story story;
    Theme theme;
    std::vector<Part> parts;                            ///< A block for each scene.
    std::map<std::string, CompiledLanguage> languages;  ///< By their locales' tags.
};

std::vector<const Markup*> texts_in(const Scene& scene) {
    std::vector<const Markup*> texts;
    for (const Step& step : scene.steps) {
        for (const StepText& text : texts_of(step)) texts.push_back(text.markup);
    }
    return texts;
}

std::vector<const Markup*> names_in(const Story& story) {
    std::vector<const Markup*> names;
    names.reserve(story.speakers.size());
    for (const Speaker& speaker : story.speakers) names.push_back(&speaker.name);
    return names;
}

Texts translated(const std::vector<const Markup*>& sources, const Translation& translation) {
    Texts texts;
    for (const Markup* source : sources) {
        const Markup& text = translation.text(*source);
        texts.push_back(&text != source ? std::optional(text) : std::nullopt);
    }
    return texts;
}

CompiledLanguage write_language(const Story& story, const Translation& translation, PartWriter writer) {
    for (const Scene& scene : story.scenes) writer.add(encode(translated(texts_in(scene), translation)));
    CompiledLanguage language{translated(names_in(story), translation),
                              translation.labels(),
                              {},
                              writer.finish(),
                              translation.numerals(story)};
    const Phrases phrases = translation.phrases(story);
    for (std::size_t row = 0; row < english_phrases.size(); ++row)
        language.wordings.emplace(english_phrases[row], phrases.wording(row));
    return language;
}

/// Leaves out what grows with the story's length and is of use only to an author's tools.
Story without_authors_tables(Story story) {
    story.ids.clear();
    std::unordered_set<std::string_view> voices;
    std::unordered_set<std::string_view> others;
    for (const Scene& scene : story.scenes) {
        for (const Step& step : scene.steps) {
            for (const std::string_view path : assets_of(step))
                (std::holds_alternative<step::Say>(step.action) ? voices : others).insert(path);
        }
    }
    // A player looks up only what a save can name, which is never a line's voice.
    std::erase_if(story.assets,
                  [&](const Asset& asset) { return voices.contains(asset.path) && !others.contains(asset.path); });
    return story;
}

/// One language's texts. It reads those of a scene once the scene itself has been read.
class TranslatedTexts {
public:
    TranslatedTexts(const Story& story, const CompiledLanguage& language, std::shared_ptr<const Files> files)
        : scenes_(story.scenes), reader_(std::move(files), language.parts) {
        add(names_in(story), language.speaker_names);
    }

    const Markup* find(const Markup& source) {
        const std::scoped_lock held(lock_);
        for (const std::size_t scene : scenes_.read_since(scenes_known_)) {
            add(texts_in(scenes_[scene]), decode<Texts>(reader_.block(scene)));
            ++scenes_known_;
        }
        const auto found = texts_.find(&source);
        return found != texts_.end() ? &found->second : nullptr;
    }

private:
    void add(const std::vector<const Markup*>& sources, Texts texts) {
        for (std::size_t nth = 0; nth < sources.size(); ++nth) {
            if (std::optional<Markup>& text = texts.at(nth)) texts_.emplace(sources[nth], std::move(*text));
        }
    }

    SceneList scenes_;
    std::mutex lock_;
    PartReader reader_;
    std::size_t scenes_known_ = 0;
    std::unordered_map<const Markup*, Markup> texts_;
};

Translation open_language(const Story& story, const std::string& tag, const CompiledLanguage& language,
                          std::shared_ptr<const Files> files) {
    const auto texts = std::make_shared<TranslatedTexts>(story, language, std::move(files));
    return Translation({.language = tag,
                        .source_language = story.language,
                        .find_text = [texts](const Markup& source) { return texts->find(source); },
                        .labels = language.labels,
                        .phrases = Phrases(tag, std::make_shared<const Phrases::Wordings>(language.wordings)),
                        .numerals = language.numerals});
}

}  // namespace

std::string_view pack_format() {
    return KATARI_PACK_FORMAT;
}

std::vector<std::string> write_compiled_story(const Story& story, const Theme& theme,
                                              std::span<const Translation> translations,
                                              const std::filesystem::path& folder) {
    KATARI_REQUIRE(translations.size() == story.locales.size());
    PartWriter scenes(folder, "scenes");
    for (const Scene& scene : story.scenes) scenes.add(encode(scene));
    CompiledIndex index{without_authors_tables(story), theme, scenes.finish()};
    for (std::size_t nth = 0; nth < translations.size(); ++nth) {
        const std::string& tag = story.locales[nth].language;
        index.languages[tag] = write_language(story, translations[nth], PartWriter(folder, "texts-" + tag));
    }
    write_checked(folder / compiled_index_file, encode(index));
    return {compiled_index_file, part_holding(index.parts, story.start).file};
}

CompiledStory open_compiled_story(const std::shared_ptr<const Files>& files) {
    auto index = decode<CompiledIndex>(read_checked(*files, compiled_index_file));
    const auto reader = std::make_shared<PartReader>(files, std::move(index.parts));
    index.story.scenes = SceneList(index.story.scope.scenes.size(),
                                   [reader](std::size_t scene) { return decode<Scene>(reader->block(scene)); });
    auto translate = [files, languages = std::move(index.languages)](const Story& story, const std::string& tag) {
        const std::vector<const Locale*> locales = locales_for(story, tag);
        // The pack's fonts may not have even the menus' words in any other language.
        if (locales.empty()) return Translation();
        return open_language(story, tag, languages.at(locales.front()->language), files);
    };
    return {std::move(index.story), std::move(index.theme), std::move(translate)};
}

}  // namespace katari
