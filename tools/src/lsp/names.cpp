#include "lsp/names.hpp"

#include "author/plan.hpp"
#include "base/unicode.hpp"
#include "expr/functions.hpp"
#include "script/asset_list.hpp"
#include "script/stage_directions.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

using Kind = Suggestion::Kind;

class Suggester {
public:
    explicit Suggester(const LoadedStory& loaded) : loaded_(loaded) {}

    std::vector<Suggestion> suggest(const Cursor& cursor) {
        using enum Cursor::Wants;
        const Vocabulary& vocabulary = loaded_.theme.vocabulary;
        const auto wants = cursor.wants;
        if (wants == step || wants == plan_step || wants == figure)
            add_declared(Declaration::Kind::speaker, Kind::speaker);
        if (wants == step) add(step_words(), Kind::keyword), add({"text"}, Kind::property);
        if (wants == plan_step) add(plan_words(), Kind::keyword);
        if (wants == key) add(keys_beside(cursor.key), Kind::property);
        if (wants == scene) add_declared(Declaration::Kind::scene, Kind::scene);
        if (wants == face) add_declared(Declaration::Kind::face, Kind::member, cursor.speaker);
        if (wants == option) add_declared(Declaration::Kind::option, Kind::member);
        if (wants == variable)
            add_declared(Declaration::Kind::variable, Kind::variable),
                add(function_names(loaded_.story.scope), Kind::function);
        if (wants == tag) add(vocabulary.all_names(), Kind::keyword);
        if (wants == word) add(words_after(cursor.key), Kind::member);
        if (wants == image || wants == figure) add_files(is_image_file);
        if (wants == sound) add_files(is_sound_file);
        if (wants == font) add_files(is_font_file);
        for (Suggestion& each : found_) each.is_key = wants == step || wants == plan_step || wants == key;
        return std::move(found_);
    }

private:
    const NameTable& keys_beside(const std::string& key) const {
        return key == "text" ? option_keys() : options_of(loaded_.story.speaker_ids.find(key) ? "" : key);
    }

    NameTable words_after(const std::string& key) const {
        const Vocabulary& vocabulary = loaded_.theme.vocabulary;
        return key == "enter"  ? vocabulary.entrances.names()
               : key == "exit" ? vocabulary.exits.names()
                               : words_for(key);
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
        for (const std::string& file : list_files(loaded_.story.folder, ".", most_files)) {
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
