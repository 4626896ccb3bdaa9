#include "lsp/names.hpp"

#include "author/plan.hpp"
#include "base/unicode.hpp"
#include "expr/functions.hpp"
#include "script/steps/step_table.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

using Kind = Suggestion::Kind;

class Suggester {
public:
    explicit Suggester(const LoadedStory& loaded) : loaded_(loaded) {}

    std::vector<Suggestion> suggest(const Cursor& cursor) {
        using enum Cursor::Wants;
        using Declared = Declaration::Kind;
        switch (cursor.wants) {
            case nothing: break;
            case step:
                add_declared(Declared::speaker, Kind::speaker);
                add(step_words(), Kind::keyword);
                add({"text"}, Kind::property);
                break;
            case plan_step:
                add_declared(Declared::speaker, Kind::speaker);
                add(plan_words(), Kind::keyword);
                break;
            case figure:
                add_declared(Declared::speaker, Kind::speaker);
                add_files(is_image_file);
                break;
            case variable:
                add_declared(Declared::variable, Kind::variable);
                add(function_names(loaded_.story.scope), Kind::function);
                break;
            case key: add(keys_at(cursor), Kind::property); break;
            case scene: add_declared(Declared::scene, Kind::scene); break;
            case face: add_declared(Declared::face, Kind::member, cursor.speaker); break;
            case option: add_declared(Declared::option, Kind::member); break;
            case tag: add(loaded_.theme.vocabulary.all_names(), Kind::keyword); break;
            case word: add(words_after(cursor.key), Kind::member); break;
            case image: add_files(is_image_file); break;
            case sound: add_files(is_sound_file); break;
            case font: add_files(is_font_file); break;
        }
        const bool are_keys = cursor.wants == step || cursor.wants == plan_step || cursor.wants == key;
        for (Suggestion& each : found_) each.is_key = are_keys;
        return std::move(found_);
    }

private:
    NameTable keys_at(const Cursor& cursor) const {
        if (cursor.key == "text") return names_of(option_keys());
        const std::span<const StepSpec> rows = rows_for(loaded_.story.speaker_ids.find(cursor.key) ? "" : cursor.key);
        if (rows.empty()) return {guard_key().key};
        const StepSpec* row = row_for_value(rows, cursor.step_value);
        return option_names(row != nullptr ? std::span(row, 1) : rows);
    }

    NameTable words_after(const std::string& key) const {
        const Vocabulary& vocabulary = loaded_.theme.vocabulary;
        if (key == "enter") return vocabulary.entrances.names();
        return key == "exit" ? vocabulary.exits.names() : words_for(key);
    }

    void add(const NameTable& names, Kind kind) {
        for (const std::string& name : names.spellings()) found_.push_back({name, kind});
    }

    void add_declared(Declaration::Kind declared, Kind kind, std::string_view owner = {}) {
        for (const Declaration& each : loaded_.outline.declarations) {
            if (each.kind == declared && fold(each.owner) == fold(owner))
                found_.push_back({each.name, kind, each.file, each.position});
        }
    }

    void add_files(bool (*is_wanted)(std::string_view)) {
        constexpr std::size_t most_files = 20'000;
        for (const std::string& file : loaded_.story.files->list(".", most_files)) {
            if (is_wanted(file)) found_.push_back({file, Kind::file, file});
        }
    }

    const LoadedStory& loaded_;
    std::vector<Suggestion> found_;
};

}  // namespace

std::vector<Suggestion> suggestions_for(const Cursor& cursor, const LoadedStory& loaded) {
    return Suggester(loaded).suggest(cursor);
}

}  // namespace katari
