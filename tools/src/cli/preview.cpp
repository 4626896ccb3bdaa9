#include "cli/preview.hpp"

#include "base/unicode.hpp"
#include "check/files.hpp"
#include "cli/check.hpp"
#include "cli/preview_json.hpp"
#include "film/export.hpp"
#include "live/tuner.hpp"
#include "script/loader.hpp"
#include "settings/languages.hpp"
#include "settings/legible_theme.hpp"
#include "story/assets.hpp"
#include "story/director.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

/// What diagnostics call the text from the command line, in place of a file's name.
constexpr const char* text_name = "<text>";

/// The story that lends the line its theme, fonts and variables, or else an empty one with the built-in theme.
/// `tuning` is YAML that changes that theme.
LoadedStory load_base_story(const std::optional<std::filesystem::path>& story, const std::string& tuning,
                            TreeCache& trees) {
    if (story) return load_story(*story, {.cache = &trees, .theme_changes = tuning});
    return {{.files = std::make_shared<DiskFiles>(std::filesystem::canonical(".")), .title = "Katari"},
            built_in_theme(tuning)};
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

    std::vector<Asset> named;
    for (const Mark& mark : markup.marks) {
        if (mark.tag() == nullptr) continue;
        for (const Asset& file : files_named_by(*mark.tag())) {
            named.push_back({file.kind, file.path, text_name, lines.position(mark.source_offset)});
            story.assets.push_back(named.back());
        }
    }
    for (Diagnostic& fault : inspect_assets(story, named, library_decoders().check_image))
        diagnostics.push_back(std::move(fault));

    if (story.scope.scenes.size() == 0) story.scope.scenes.add("preview");
    story.start = {};
    story.locales.clear();
    set_scenes(story, {{.file = text_name,
                        .steps = {{{1, 1}, step::Say{.text = std::move(markup)}}, {{}, step::Goto{}}},
                        .landmarks = {{}}}});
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
    // Grow the stage if the box now runs off its top or left.
    const Rect panel = BoxLayout::of(theme, Layout::box, vertical).panel;
    stage = stage + Vec2{std::max(0.F, box.margin.x - panel.x), std::max(0.F, box.margin.y - panel.y)};
}

/// Makes a story of one line, as often as the line or the theme is changed.
class Previewer {
public:
    explicit Previewer(const PreviewOptions& options) : options_(options) {}

    OpenedStory open(const std::string& text, const std::string& tuning) {
        LoadedStory loaded = load_base_story(options_.story, tuning, trees_);
        loaded.story.language = language_asked_for(loaded.story, start(), settings_);
        if (!has_errors(loaded.diagnostics)) loaded.diagnostics = replace_scenes(text, loaded.theme, loaded.story);
        try {
            if (!has_errors(loaded.diagnostics))
                resize(loaded.theme, options_, is_vertical(line_of(loaded.story), loaded.theme));
        } catch (const StoryError& error) {
            loaded.diagnostics.push_back(error.diagnostic);
        }
        // Markup can name a font of its own, which the typesetter from the last call would lack.
        OpenedStory opened = open_bundle(std::move(loaded), require_language({}),
                                         text.find("font") == std::string::npos ? typesetter_ : nullptr);
        if (opened.bundle) typesetter_ = opened.bundle->typesetter;
        return opened;
    }

    /// Shows the line in a window with sliders. On closing, prints the changes that were made.
    void tune(const std::shared_ptr<StoryBundle>& bundle) {
        Player player(bundle, options_.player);
        // The sliders are in the theme's own units, whatever `--size` makes of them.
        Tuner tuner(player, options_.text, sliders_of(load_base_story(options_.story, "", trees_).theme),
                    [this](const std::string& text, const std::string& tuning) { return open(text, tuning); });
        while (player.step(&tuner)) tuner.apply_changes();
        if (tuner.markup() != options_.text) print(printable("# " + tuner.markup()) + '\n');
        if (const std::string settings = tuned_settings(tuner.sliders(), "  "); !settings.empty())
            print("theme:\n" + settings);
    }

    /// Writes the file, or prints the JSON, that the options ask for.
    void write(const StoryBundle& bundle) const {
        const Story& story = bundle.story;
        const Theme theme = make_legible(bundle.theme, settings_.legibility);
        const Preferences& preferences = settings_.preferences;
        const AnimatedText line =
            animate_in_box(line_of(story), {theme, *bundle.typesetter, story.language, preferences.text_speed,
                                            preferences.motion, start().seed})
                .text;
        if (options_.output) {
            const auto background = options_.background ? parse_color(*options_.background) : std::nullopt;
            export_line({story, theme, line, options_.scale, background, settings_.volumes}, *options_.output,
                        options_.at ? std::optional(Seconds(*options_.at)) : std::nullopt);
        }
        if (options_.json) print(describe_as_json(line, theme) + '\n');
    }

private:
    const StartOptions& start() const { return options_.player.start; }

    RichText line_of(const Story& story) const {
        StoryState state;
        Director(story, state).begin({}, start_memory(story, start(), fresh_memory(story.scope, start().seed)));
        return state.line.value_or(SpokenLine{}).text;
    }

    const PreviewOptions& options_;
    Settings settings_ = with_assignments(options_.player.settings);
    TreeCache trees_;
    std::shared_ptr<Typesetter> typesetter_;
};

}  // namespace

Status preview(const PreviewOptions& options) {
    if (options.background && !parse_color(*options.background))
        throw UsageError("--background takes a colour, such as '#F4EFE4'");
    Previewer previewer(options);
    auto [bundle, errors] = previewer.open(options.text, "");
    try {
        if (bundle && (options.json || options.output)) {
            previewer.write(*bundle);
        } else if (bundle) {
            previewer.tune(bundle);
        }
    } catch (const StoryError& error) {
        errors.push_back(error.diagnostic);
    }
    return print_errors(errors, options.json ? Format::json : Format::text) ? Status::faulty : Status::success;
}

}  // namespace katari
