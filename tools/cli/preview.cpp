#include "cli/preview.hpp"

#include "base/unicode.hpp"
#include "cli/export.hpp"
#include "cli/inspect.hpp"
#include "cli/preview_json.hpp"
#include "game/story_assets.hpp"
#include "script/loader.hpp"
#include "story/assets.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

constexpr const char* text_name = "<text>";

LoadedStory load_surroundings(const std::optional<std::filesystem::path>& story) {
    if (story) return load_story(*story);
    return {{.folder = std::filesystem::canonical("."), .title = "Katari"}, built_in_theme()};
}

/// Makes `story` into one scene that says `text` over and over, and gives the faults in the text.
std::vector<Diagnostic> replace_scenes(const std::string& text, const Theme& theme, Story& story) {
    if (find_invalid_utf8(text) != std::string::npos) throw UsageError("the text is not UTF-8");
    std::vector<Fault> faults;
    Markup markup = parse_markup(text, theme.vocabulary, story.scope, faults);
    const LineMap lines(text_name, text);
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(faults.size());
    for (Fault& fault : faults) diagnostics.push_back(lines.locate(std::move(fault)));

    Story named{.folder = story.folder};
    for (const Mark& mark : markup.marks) {
        for (const Asset& file : mark.tag() != nullptr ? files_named_by(*mark.tag()) : std::vector<Asset>{}) {
            named.assets.push_back({file.kind, file.path, text_name, lines.position(mark.source_offset)});
            story.assets.push_back(named.assets.back());
        }
    }
    for (Diagnostic& fault : inspect_assets(named)) diagnostics.push_back(std::move(fault));

    if (story.scope.scenes.size() == 0) story.scope.scenes.add("preview");
    story.start = {};
    story.scenes = {{.file = text_name,
                     .steps = {{{1, 1}, step::Say{.text = std::move(markup)}}, {{}, step::Goto{}}},
                     .landmarks = {{}}}};
    return diagnostics;
}

/// Changes the theme so that its box has the width and size asked for.
void resize(Theme& theme, const PreviewOptions& options, bool vertical) {
    if (options.size) {
        const float factor = *options.size / theme.text.size;
        theme.text.size = *options.size;
        theme.text.spacing *= factor;
        theme.text.wide_spacing *= factor;
    }
    const auto& box = theme.box;
    Vec2& stage = theme.stage.size;
    if (options.width && vertical) stage.y = *options.width + 2 * (box.margin.y + box.padding.x);
    if (options.width && !vertical) stage.x = *options.width + 2 * (box.margin.x + box.padding.x);
    const Rect panel = BoxLayout::of(theme, Layout::box, vertical).panel;
    stage = stage + Vec2{std::max(0.F, box.margin.x - panel.x), std::max(0.F, box.margin.y - panel.y)};
}

void show(const Story& story, Theme& theme, Typesetter& typesetter, const PreviewOptions& options) {
    const Opening& opening = options.player.opening;
    StoryState state;
    Director(story, state).begin({}, opening_memory(story, opening, fresh_memory(story.scope, opening.seed)));
    const RichText text = state.line.value_or(SpokenLine{}).text;
    resize(theme, options, is_vertical(text, theme));
    if (!options.json && !options.output) {
        Player player(story, theme, typesetter, options.player);
        while (player.step()) {
        }
        return;
    }
    const Preferences preferences = with_assignments(options.player.settings).preferences;
    const AnimatedText line = animate_in_box(text, {theme, typesetter, story.language, preferences.text_speed,
                                                    preferences.motion, opening.seed})
                                  .text;
    if (options.output) {
        const auto background = options.background ? parse_color(*options.background) : std::nullopt;
        export_line({story, theme, line, options.scale, background}, *options.output,
                    options.at ? std::optional(Seconds(*options.at)) : std::nullopt);
    }
    if (options.json) print(describe_as_json(line, theme) + '\n');
}

}  // namespace

Status preview(const PreviewOptions& options) {
    if (options.background && !parse_color(*options.background))
        throw UsageError("--background takes a colour, such as '#F4EFE4'");
    auto [story, theme, faults, mended] = load_surroundings(options.story);
    story.language = options.player.opening.language.value_or(story.language);
    Typesetter typesetter;
    if (!has_errors(faults)) faults = replace_scenes(options.text, theme, story);
    if (!has_errors(faults)) faults = add_story_fonts(story, typesetter.fonts());
    try {
        if (!has_errors(faults)) show(story, theme, typesetter, options);
    } catch (const StoryError& error) {
        faults.push_back(error.diagnostic);
    }
    const Format format = options.json ? Format::json : Format::text;
    return report_errors(std::move(faults), story.folder, format).empty() ? Status::success : Status::faulty;
}

}  // namespace katari
