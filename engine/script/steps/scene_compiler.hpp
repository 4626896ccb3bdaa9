#pragma once

#include <unordered_map>

#include "script/asset_list.hpp"
#include "script/markup_reader.hpp"
#include "script/quote_usage.hpp"
#include "story/matching/identity.hpp"

namespace katari {

/// What a scene may refer to. It is complete before any scene is compiled, and is only read.
struct SceneContext {
    const Story& story;
    const Vocabulary& vocabulary;
    /// The files in voice/, each under its folded name without its extension.
    const std::unordered_map<std::string, std::string>& voices;
    bool keep_quotes = false;
    /// False if some file could not be parsed, so that a scene that seems to be missing may not be.
    bool knows_all_scenes = true;
};

/// What compiling finds that can only be judged over the whole story.
struct Findings {
    AssetList assets;
    QuoteUsage quotes;
    std::vector<Node> ids;

    void append(const Findings& more);
};

/// Turns a scene's nested steps into one flat list. It finds each step's row in the step table, whose function then
/// adds to the scene through the members below.
class SceneCompiler {
public:
    static Scene compile(std::string_view name, Node steps, const SceneContext& context, Findings& findings);

    const SceneContext& context() const { return context_; }
    const Story& story() const { return context_.story; }
    Findings& findings() { return findings_; }
    const MarkupReader& markup() const { return markup_; }

    /// The step that will be added next.
    Index<Step> here() const { return end_index(scene_.steps); }
    Index<Step> add(Node source, Step::Action action, std::uint32_t fingerprint = 0);
    /// A step that has been added. Adding another invalidates the reference.
    template <class Kind>
    Kind& added(Index<Step> step) {
        return std::get<Kind>(scene_.steps[step].action);
    }

    /// Adds a landmark for the step that will be added next.
    Index<Landmark> add_landmark(Landmark::Kind kind, std::string_view text, std::string_view id = {},
                                 std::string_view speaker = {});
    Landmark& landmark(Index<Landmark> index) { return scene_.landmarks[index]; }

    /// Adds the steps under a key such as `then`. `what` names that key in messages.
    void add_branch(Node list, std::string_view what);
    /// Adds a `Say` step, whose markup starts `skipped` bytes into the node's text.
    Index<Step> add_line(Node text, std::optional<Index<Speaker>> speaker, std::string_view id,
                         std::size_t skipped = 0);
    /// Adds a jump that is taken unless `condition` holds. The caller says where to.
    Index<Step> add_guard(Node condition);
    /// Gives an empty expression after reporting a fault.
    Expression read_condition(Node condition) const;

private:
    SceneCompiler(std::string_view name, const SceneContext& context, Findings& findings);

    void add_steps(Node list, std::string_view what);
    void add_bare_step(Node step);
    void add_mapped_step(Node node);
    void warn_if_named(Node narration, std::string_view name) const;

    const SceneContext& context_;
    Findings& findings_;
    MarkupReader markup_;
    LandmarkMaker landmarks_;
    Scene scene_;
};

/// Adds the id of every option under `steps`, so that `picked` can name one that comes later.
void collect_option_ids(Node steps, std::vector<std::string_view>& ids);

std::optional<Index<Scene>> find_scene(Node name, const SceneContext& context);

}  // namespace katari
