#include "script/loader.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "script/header_reader.hpp"
#include "script/renames_reader.hpp"
#include "script/steps/scene_compiler.hpp"
#include "script/story_files.hpp"
#include "script/themes/theme_reader.hpp"
#include "story/assets.hpp"
#include "story/matching/identity.hpp"

namespace katari {
namespace {

/// A document and the scenes in it.
struct SceneFile {
    std::unique_ptr<Document> document;
    std::vector<Field> scenes;
    std::vector<std::string_view> option_ids;
    Index<Scene> first_scene;
    Findings findings;

    void find_scenes(std::optional<Node> table) {
        if (table) scenes = read_mapping(*table, "the scenes, each under its name,");
        for (const Field& scene : scenes) collect_option_ids(scene.value, option_ids);
    }
};

class Loader {
public:
    Loader(const StorySource& source, const LoadOptions& options)
        : files_(source.files),
          found_(find_story_files(source)),
          options_(options),
          story_{source.files, source.main} {}

    LoadedStory load() {
        story_.locales = found_.locales;
        parse_files();
        const Fields header = read_header(main_document().root());
        scene_files_.front().find_scenes(header["scenes"]);
        read_basics(header, found_.fallback_title, story_);
        if (const auto icon = header["icon"]; icon && read_text(*icon, "`icon`")) {
            story_.icon = icon->text();
            findings_.assets.add(Asset::Kind::image, story_.icon, *icon);
        }
        name_scenes();
        theme_ = read_theme(theme_changes(header["theme"]), findings_.assets, options_.theme_changes);
        read_speakers(header, theme_.vocabulary, story_, findings_.assets);

        const bool all_read = unreadable_.empty() && std::ranges::all_of(scene_files_, [](const SceneFile& file) {
                                  return file.document->is_whole();
                              });
        const SceneContext context{story_, theme_.vocabulary, found_.voices, keeps_quotes(header), all_read};
        choose_start(header["start"], context);
        // Without the speakers and variables, every line would be reported.
        if (main_document().is_whole() || header["speakers"] || scene_files_.size() == 1) compile_scenes(context);
        if (const auto renamed = header["renamed"]; renamed && all_read) read_renames(*renamed, story_);
        story_.digest = digest();
        check_findings();
        story_.has_assets = !story_.assets.empty();
        return finish();
    }

private:
    Document& main_document() { return *scene_files_.front().document; }

    void parse_files() {
        std::string main = files_->read(story_.main_file);
        const Dialect dialect = read_dialect(SourceText(main).text());
        scene_files_.resize(1 + found_.scenes.size());
        std::vector<std::string> failures(scene_files_.size());
        parallel_for(scene_files_.size(), [&](std::size_t index) {
            SceneFile& file = scene_files_[index];
            if (index == 0) {
                file.document = open(story_.main_file, std::move(main), Slot::story, dialect);
                return;
            }
            const std::string& name = found_.scenes[index - 1];
            file.document = open(name, try_read(name, failures[index]), Slot::scenes, dialect);
            const auto wrapped = find_value(file.document->root(), "scenes");
            const bool is_wrapped = wrapped && wrapped->kind() == Node::Kind::mapping;
            if (is_wrapped)
                wrapped->error("unknown-key", "only story.yaml has a `scenes:` key",
                               "Remove it: this file lists scenes from its first line.");
            file.find_scenes(is_wrapped ? wrapped : file.document->root());
        });
        for (std::size_t index = 1; index < failures.size(); ++index) {
            if (!failures[index].empty())
                unreadable_.push_back(unreadable_file(found_.scenes[index - 1], failures[index]));
        }
    }

    /// Takes the file's tree from the cache if it is there. Otherwise parses it, and caches it if it has no faults.
    std::unique_ptr<Document> open(const std::string& name, std::string bytes, Slot root,
                                   const Dialect& dialect) const {
        TreeCache* const cache = options_.cache;
        const std::uint64_t key =
            cache != nullptr ? stable_hash(bytes, combine(dialect.hash(), static_cast<std::uint64_t>(root))) : 0;
        std::optional<YamlTree> tree = cache != nullptr ? cache->find(name, key) : std::nullopt;
        const auto read_again = [this, name] {
            std::string ignored;
            return SourceText(try_read(name, ignored));
        };
        auto document = tree ? std::make_unique<Document>(name, std::move(*tree), read_again)
                             : std::make_unique<Document>(name, SourceText(std::move(bytes)), root, dialect);
        if (auto clean = cache != nullptr && !tree ? document->clean_tree() : std::nullopt)
            cache->keep(name, key, std::move(*clean));
        if (options_.outline) document->keep_outline();
        return document;
    }

    std::string try_read(const std::string& name, std::string& failure) const {
        try {
            return files_->read(name);
        } catch (const Error& error) {
            failure = error.what();
        }
        return {};
    }

    void name_scenes() {
        std::vector<Node> first_names;
        for (SceneFile& file : scene_files_) {
            file.first_scene = Index<Scene>(first_names.size());
            std::erase_if(file.scenes, [&](const Field& scene) {
                scene.key.declare(Declaration::Kind::scene);
                if (story_.scope.scenes.add(scene.key.text())) {
                    first_names.push_back(scene.key);
                    return false;
                }
                const Node first = first_names[story_.scope.scenes.find(scene.key.text()).value_or(0)];
                report_repeat(scene.key, first, "duplicate-key", "scene");
                return true;
            });
            for (const std::string_view id : file.option_ids) story_.scope.options.add(id);
        }
    }

    static void report_repeat(Node repeat, Node first, std::string_view code, std::string_view noun) {
        repeat.error(code, fmt::format("the {} {} is given twice", noun, code_span(repeat.text())),
                     fmt::format("The first is at {}:{}. Rename one.", first.document().name(), first.position().line));
    }

    /// `theme` is a mapping, the name of a built-in theme, or the path of a file that holds a mapping.
    std::optional<Node> theme_changes(std::optional<Node> theme) {
        if (!theme || theme->text().find('.') == std::string_view::npos) return theme;
        const std::string name(theme->text());
        std::string failure;
        theme_file_ = open(name, try_read(name, failure), Slot::settings, Dialect{});
        if (!failure.empty()) {
            theme->error("missing-file", failure,
                         "`theme` takes settings below it, or the path of a YAML file of them.");
        }
        return theme_file_->root();
    }

    void choose_start(std::optional<Node> start, const SceneContext& context) {
        if (start) {
            story_.start = find_scene(*start, context).value_or(Index<Scene>());
        } else if (story_.scope.scenes.size() == 0 && context.knows_all_scenes &&
                   !has_errors(main_document().diagnostics())) {
            main_document().root().error("no-scenes", "this story has no scenes",
                                         "Add `scenes:`, a scene's name below it, and its steps below that.");
        }
    }

    void compile_scenes(const SceneContext& context) {
        std::vector<Scene> scenes(story_.scope.scenes.size());
        parallel_for(scene_files_.size(), [&](std::size_t index) {
            SceneFile& file = scene_files_[index];
            std::size_t place = file.first_scene;
            for (const auto& [name, steps] : file.scenes) {
                scenes[place++] = SceneCompiler::compile(name.text(), steps, context, file.findings);
            }
        });
        set_scenes(story_, std::move(scenes));
    }

    /// It covers the compiled steps as well as their source, since another release may lay them out otherwise.
    std::uint64_t digest() const {
        std::uint64_t all = 0;
        for (const SceneFile& file : scene_files_) all = combine(all, file.document->digest());
        for (const Scene& scene : story_.scenes) {
            all = combine(all, scene.steps.size());
            for (const Landmark& landmark : scene.landmarks) all = combine(all, landmark.step);
        }
        return all;
    }

    void check_findings() {
        for (const SceneFile& file : scene_files_) findings_.append(file.findings);
        findings_.quotes.warn_if_mixed();
        std::unordered_map<std::string, Node> ids;
        for (const Node id : findings_.ids) {
            story_.ids.emplace(identity_from(id.text()), id.text());
            if (const auto [first, added] = ids.emplace(fold(id.text()), id); !added) {
                report_repeat(id, first->second, "duplicate-id", "id");
            }
        }
        story_.assets = findings_.assets.verify(*files_);
        story_.font_families = findings_.assets.font_families();
        for (const std::string& font : found_.fonts) {
            if (std::ranges::count(story_.assets, font, &Asset::path) > 0) continue;
            if (files_->status(font) != Files::Status::outside) {
                story_.assets.push_back({Asset::Kind::font, font, font});
            } else {
                unreadable_.push_back(unreadable_file(font, "this file is outside the story's folder"));
            }
        }
    }

    LoadedStory finish() {
        LoadedStory loaded{std::move(story_), std::move(theme_)};
        const auto collect = [&](const Document& document) {
            for (Diagnostic& diagnostic : document.diagnostics()) loaded.diagnostics.push_back(std::move(diagnostic));
            if (options_.outline) document.add_to(loaded.outline);
            if (auto bytes = document.mended_bytes())
                loaded.mended.push_back({files_->folder() / document.name(), std::move(*bytes)});
        };
        for (const SceneFile& file : scene_files_) collect(*file.document);
        if (theme_file_) collect(*theme_file_);
        loaded.diagnostics.insert(loaded.diagnostics.end(), unreadable_.begin(), unreadable_.end());
        return loaded;
    }

    /// A cached document may read its file again, even after `story_` has been moved from.
    std::shared_ptr<const Files> files_;
    StoryFiles found_;
    const LoadOptions& options_;
    std::vector<SceneFile> scene_files_;  ///< The first is the story file.
    std::unique_ptr<Document> theme_file_;
    std::vector<Diagnostic> unreadable_;
    Findings findings_;
    Story story_;
    Theme theme_;
};

}  // namespace

LoadedStory load_story(const StorySource& source, const LoadOptions& options) {
    return Loader(source, options).load();
}

LoadedStory load_story(const std::filesystem::path& path, const LoadOptions& options) {
    return load_story(story_on_disk(path), options);
}

Theme built_in_theme(const std::string& changes) {
    AssetList none;
    return read_theme(std::nullopt, none, changes);
}

}  // namespace katari
