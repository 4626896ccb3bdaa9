#include "cli/inspect.hpp"

#include <algorithm>
#include <set>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "base/parallel.hpp"
#include "game/story_assets.hpp"
#include "sdl/images.hpp"
#include "sound/sound_file.hpp"
#include "stage/box_layout.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

std::vector<Diagnostic> flattened(std::vector<std::vector<Diagnostic>> parts) {
    std::vector<Diagnostic> all;
    for (auto& part : parts) std::ranges::move(part, std::back_inserter(all));
    return all;
}

class TextInspector {
public:
    TextInspector(const Story& story, const Theme& theme)
        : story_(story),
          theme_(theme),
          box_(Presentation{theme, typesetter_, story.language}.text_box(theme.text.size)) {
        add_story_fonts(story, typesetter_.fonts());
    }

    std::vector<Diagnostic> inspect(const Scene& scene) {
        std::vector<Diagnostic> found;
        for (const Step& step : scene.steps) {
            if (const auto* say = std::get_if<step::Say>(&step.action)) inspect_line(*say);
            if (const auto* card = std::get_if<step::Card>(&step.action)) inspect(fixed_text(card->text));
            if (const auto* ask = std::get_if<step::Ask>(&step.action)) inspect(fixed_text(ask->prompt));
            if (const auto* choice = std::get_if<step::Choose>(&step.action)) {
                for (const step::Option& option : choice->options) inspect(fixed_text(option.text));
            }
            for (Diagnostic& warning : std::exchange(warnings_, {})) {
                warning.file = scene.file;
                warning.position = step.position;
                found.push_back(std::move(warning));
            }
        }
        return found;
    }

private:
    void inspect_line(const step::Say& say) {
        const Speaker* speaker = say.speaker ? &story_.speakers[*say.speaker] : nullptr;
        inspect(styled(styled(fixed_text(say.text), speaker != nullptr ? speaker->style : std::vector<Tag>{}),
                       theme_.text.style));
        if (speaker != nullptr && names_seen_.insert(speaker).second) inspect(fixed_text(speaker->name));
    }

    void inspect(const RichText& text) {
        inspect_families(box_.font);
        for (const Span& span : text.spans) {
            if (span.tag.kind == TagKind::font) inspect_families(span.tag.text());
            if (span.tag.kind == TagKind::ruby) inspect(RichText{span.tag.text()});
        }
        NameTable missing;
        for (const Cluster& cluster : typesetter_.lay_out(text, box_).clusters) {
            if (cluster.font != nullptr) continue;
            missing.add(fmt::format("{} U+{:04X}", slice(text.text, cluster.bytes), std::uint32_t{cluster.first}));
        }
        if (missing.size() == 0) return;
        warn("missing-glyph", fmt::format("no font here has {}", missing.listed()),
             "Put a font that has it in the story's fonts/ folder.");
    }

    void inspect_families(const std::string& families) {
        if (!families_seen_.insert(families).second) return;
        const std::vector<std::string> names = split_list(families);
        const auto is_here = [this](const std::string& name) {
            return is_font_file(name) || typesetter_.fonts().find(name, {});
        };
        if (names.empty() || std::ranges::any_of(names, is_here)) return;
        warn("missing-font", fmt::format("there is no font {} here, so another stands in", code_span(families)),
             "Check its spelling, or put its file in the story's fonts/ folder.");
    }

    void warn(std::string_view code, std::string message, std::string hint) {
        warnings_.push_back(
            {.severity = Severity::warning, .code = code, .message = std::move(message), .hint = std::move(hint)});
    }

    const Story& story_;
    const Theme& theme_;
    Typesetter typesetter_;
    TextBox box_;
    std::set<std::string> families_seen_;
    std::set<const Speaker*> names_seen_;
    std::vector<Diagnostic> warnings_;
};

}  // namespace

std::vector<Diagnostic> inspect_assets(const Story& story) {
    std::vector<std::vector<Diagnostic>> found(story.assets.size());
    parallel_for(story.assets.size(), [&](std::size_t index) {
        const Asset& asset = story.assets[index];
        try {
            const std::filesystem::path file = asset_file(story, asset.path);
            if (asset.kind == Asset::Kind::image) sdl::decode_image(file);
            if (asset.kind == Asset::Kind::sound) sound_length(file);
            if (asset.kind == Asset::Kind::font) read_faces(file);
        } catch (const Error& error) {
            found[index].push_back(broken_asset(asset, error));
        }
    });
    return flattened(std::move(found));
}

std::vector<Diagnostic> inspect_text(const Story& story, const Theme& theme) {
    // Each worker needs fonts of its own, which take as long to open as a few thousand lines take to lay out.
    constexpr std::size_t lines_worth_a_worker = 5'000;
    const std::size_t workers = std::clamp<std::size_t>(story.landmark_count() / lines_worth_a_worker, 1,
                                                        std::max(1U, std::thread::hardware_concurrency()));
    std::vector<std::vector<Diagnostic>> found(story.scenes.size());
    parallel_for(workers, [&](std::size_t worker) {
        TextInspector inspector(story, theme);
        for (std::size_t scene = worker; scene < found.size(); scene += workers)
            found[scene] = inspector.inspect(story.scenes[scene]);
    });
    // Whatever is missing is worth one warning, at the first place that needs it.
    std::vector<Diagnostic> all = flattened(std::move(found));
    std::set<std::string> said;
    std::erase_if(all, [&](const Diagnostic& each) { return !said.insert(each.message).second; });
    return all;
}

}  // namespace katari
