#include "cli/test.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "author/plan_player.hpp"
#include "base/unicode.hpp"
#include "gettext/po_library.hpp"
#include "live/stored_trees.hpp"
#include "locale/translation_reader.hpp"
#include "script/asset_list.hpp"
#include "script/excerpts.hpp"
#include "script/loader.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

using Object = nlohmann::ordered_json;

void print_object(const Object& object) {
    print(object.dump(-1, ' ', false, Object::error_handler_t::replace) + '\n');
}

std::vector<Plan> find_plans(const Story& story, const TestOptions& options, std::vector<Diagnostic>& faults) {
    std::vector<Plan> plans;
    for (const std::filesystem::path& file : options.plans) {
        const std::string name = std::filesystem::absolute(file).lexically_proximate(story.files->folder()).string();
        append(plans, read_plans(story, file, name, faults));
    }
    if (options.plans.empty()) {
        for (const std::string& name : story.files->list("tests", Files::all)) {
            if (is_yaml_file(name)) append(plans, read_plans(story, story.files->fetch(name), name, faults));
        }
    }
    if (plans.empty() && faults.empty())
        throw Error(
            "there are no plans to play; write some in a YAML file in the story's tests/ folder, like the one that "
            "`katari new` makes");
    return plans;
}

struct Tally {
    std::size_t played = 0;
    std::size_t all = 0;

    void add(bool was_played) {
        ++all;
        if (was_played) ++played;
    }
};

void print_coverage(const Story& story, const Coverage& coverage, Format format) {
    constexpr std::size_t most_listed = 10;
    Tally lines;
    Tally options;
    Tally endings;
    std::vector<std::string> missed;
    for (const Ending& ending : story.endings) {
        endings.add(coverage.endings.contains(ending.name));
        if (!coverage.endings.contains(ending.name)) missed.push_back("the ending " + ending.name);
    }
    for (const Scene& scene : story.scenes) {
        bool in_gap = false;  // Of a run of lines and options that were not played, only the first is listed.
        for (std::size_t nth = 0; nth < scene.landmarks.size(); ++nth) {
            const Landmark& landmark = scene.landmarks[nth];
            if (landmark.kind != Landmark::Kind::line && landmark.kind != Landmark::Kind::option) continue;
            const bool played = coverage.landmarks[scene.landmarks_before + nth];
            (landmark.kind == Landmark::Kind::line ? lines : options).add(played);
            if (!played && !in_gap)
                missed.push_back(fmt::format("{}:{}", scene.file, position_of(scene, landmark).line));
            in_gap = !played;
        }
    }
    missed.erase(std::unique(missed.begin(), missed.end()), missed.end());
    if (format == Format::json) {
        const auto object = [](Tally tally) { return Object{{"played", tally.played}, {"of", tally.all}}; };
        print_object({{"event", "coverage"},
                      {"lines", object(lines)},
                      {"options", object(options)},
                      {"endings", object(endings)},
                      {"missed", missed}});
        return;
    }
    print(fmt::format("Coverage: {} of {} ({}%), {} of {}, {} of {}\n", lines.played, counted(lines.all, "line"),
                      lines.all == 0 ? 100 : 100 * lines.played / lines.all, options.played,
                      counted(options.all, "option"), endings.played, counted(endings.all, "ending")));
    for (const std::string& place : std::span(missed).first(std::min(missed.size(), most_listed)))
        print(printable("  not played: " + place) + '\n');
    if (missed.size() > most_listed)
        print(fmt::format("  and {} more, which --json lists\n", missed.size() - most_listed));
}

}  // namespace

Status test_story(const TestOptions& options) {
    LoadedStory loaded = load_with_stored_trees(options.story);
    const Story& story = loaded.story;
    const std::vector<Plan> plans =
        has_errors(loaded.diagnostics) ? std::vector<Plan>{} : find_plans(story, options, loaded.diagnostics);
    std::map<std::string, Translation> translations{{"", {}}};
    for (const Plan& plan : plans) {
        if (translations.contains(plan.language)) continue;
        LoadedTranslation read = load_translation(story, loaded.theme.vocabulary, plan.language, parse_po);
        append(loaded.diagnostics, std::move(read.diagnostics));
        translations[plan.language] = read.translation;
    }
    if (report_errors(std::move(loaded.diagnostics), *story.files, options.format)) return Status::faulty;

    Coverage coverage(story);
    Status status = Status::success;
    for (const Plan& plan : plans) {
        std::optional<Diagnostic> failure = play_plan(story, translations[plan.language], plan, coverage);
        if (options.format == Format::json) {
            print_object({{"event", "plan"}, {"file", plan.file}, {"name", plan.name}, {"passed", !failure}});
        } else {
            print(printable(fmt::format("{} {}\n", failure ? "FAILED" : "passed", plan.name)));
        }
        if (!failure) continue;
        add_excerpts(*story.files, {&*failure, 1});
        print_diagnostics({&*failure, 1}, options.format);
        status = Status::faulty;
    }
    print_coverage(story, coverage, options.format);
    return status;
}

}  // namespace katari
