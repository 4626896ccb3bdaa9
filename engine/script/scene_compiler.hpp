#pragma once

#include <unordered_map>

#include "script/asset_list.hpp"
#include "script/quote_usage.hpp"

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

/// Turns a scene's nested steps into one flat list.
Scene compile_scene(std::string_view name, Node steps, const SceneContext& context, Findings& findings);

/// Adds the id of every option under `steps`, so that `picked` can name one that comes later.
void collect_option_ids(Node steps, std::vector<std::string_view>& ids);

std::optional<Index<Scene>> find_scene(Node name, const SceneContext& context);

}  // namespace katari
