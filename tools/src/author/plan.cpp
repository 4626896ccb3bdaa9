#include "author/plan.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/language.hpp"
#include "base/unicode.hpp"
#include "script/yaml/fields.hpp"
#include "story/translation.hpp"

namespace katari {
namespace {

/// The kind of step that a word of `plan_words` gives. Nothing for the words that say how a plan starts.
std::optional<PlanStep::Kind> step_kind(std::string_view word) {
    if (word == "line") return PlanStep::Kind::line;
    if (word == "pick") return PlanStep::Kind::pick;
    if (word == "answer") return PlanStep::Kind::answer;
    if (word == "choice") return PlanStep::Kind::choice;
    if (word == "expect") return PlanStep::Kind::expect;
    if (word == "end") return PlanStep::Kind::end;
    return std::nullopt;
}

class PlanReader {
public:
    PlanReader(const Story& story, Plan& plan) : story_(story), plan_(plan) {}

    void read(Node step) {
        if (step.is_text()) {
            read_bare(step);
            return;
        }
        const std::vector<Field> fields = read_mapping(step, "a step of a plan");
        if (fields.size() != 1) {
            step.error("two-steps", "a step of a plan has just one key", "Start each with its own `- `.");
            return;
        }
        const auto [key, value] = fields.front();
        const auto word = plan_words().find(key.text());
        // A speaker may be called Lang or Seed, and is then told from the plan's word by a capital.
        if (const auto speaker = story_.speaker_ids.find(key.text());
            speaker && (!word || plan_words()[*word] != key.text())) {
            read_step(PlanStep::Kind::line, value);
            plan_.steps.back().speaker = Index<Speaker>(*speaker);
        } else if (!word) {
            NameTable known = plan_words();
            for (const std::string& name : story_.speaker_ids.spellings()) known.add(name);
            report_unknown_key(key, "a plan", known);
        } else if (const auto kind = step_kind(plan_words()[*word])) {
            read_step(*kind, value);
        } else {
            read_start(key, value);
        }
    }

private:
    /// A step that is only text: `end`, or a line.
    void read_bare(Node step) {
        if (step.is_plain() && step.text() == "end") {
            plan_.steps.push_back({PlanStep::Kind::end, step.position()});
            return;
        }
        read_step(PlanStep::Kind::line, step);
        const auto glued = step.is_plain() ? find_glued_key(step.text()) : std::nullopt;
        if (const auto speaker = glued ? story_.speaker_ids.find(glued->name) : std::nullopt) {
            plan_.steps.back().speaker = Index<Speaker>(*speaker);
            plan_.steps.back().text = step.text().substr(glued.value_or(GluedKey{}).text);
        }
    }

    /// `scene`, `lang`, `seed` or `set`.
    void read_start(Node key, Node value) {
        const std::string word = fold(key.text());
        if (!plan_.steps.empty()) {
            key.error("unknown-key", fmt::format("`{}` says how a plan starts", word),
                      "Move it above the plan's lines and picks.");
            return;
        }
        if (!read_text(value, code_span(word))) return;
        std::vector<Fault> faults;
        if (word == "seed") {
            plan_.seed = static_cast<std::uint64_t>(read_number(value, "`seed`", 0, 1e15).value_or(0));
        } else if (word == "lang") {
            plan_.language = value.text();
            if (!is_language_tag(plan_.language))
                faults.push_back(
                    {"wrong-value", 0, "this is not a language tag", "Write one such as `ja` or `zh-Hant`."});
            else if (!is_same_language(plan_.language, story_.language) && locales_for(story_, plan_.language).empty())
                faults.push_back(
                    {"wrong-value", 0, fmt::format("the story has no translation for {}", code_span(plan_.language)),
                     "Name one of the files in locales/, as `ja` names ja.po, or the story's own `language`."});
        } else if (word == "set") {
            if (auto assignment = parse_assignment(value.text(), story_.scope, faults))
                plan_.first_values.push_back(std::move(*assignment));
        } else if (const auto scene = story_.scope.scenes.find(value.text())) {
            plan_.scene = Index<Scene>(*scene);
        } else {
            faults.push_back({"unknown-scene", 0, fmt::format("there is no scene {}", code_span(value.text())),
                              story_.scope.scenes.suggest(value.text(), "Check its spelling.")});
        }
        value.report(std::move(faults));
    }

    void read_step(PlanStep::Kind kind, Node value) {
        PlanStep& step = plan_.steps.emplace_back(PlanStep{kind, value.position()});
        if (kind == PlanStep::Kind::choice) {
            for (const Node option : read_list(value, "`choice`"))
                step.options.emplace_back(read_text(option, "an option").value_or(""));
            return;
        }
        if (kind == PlanStep::Kind::end && value.kind() == Node::Kind::nothing) return;
        step.text = trim(read_text(value, "this").value_or(""));
        const double number = value.is_plain() ? parse_number(value.text()).value_or(-1) : -1;
        if (kind == PlanStep::Kind::pick && number >= 0 && number < 1e9 && number == std::floor(number))
            step.number = static_cast<std::size_t>(number);
        if (kind != PlanStep::Kind::expect) return;
        std::vector<Fault> faults;
        step.condition = parse_condition(value.text(), story_.scope, faults).value_or(Expression{});
        value.report(std::move(faults));
    }

    const Story& story_;
    Plan& plan_;
};

}  // namespace

const NameTable& plan_words() {
    static const NameTable words{"line", "pick", "answer", "choice", "expect", "end", "scene", "lang", "seed", "set"};
    return words;
}

std::vector<Plan> read_plans(const Story& story, const std::filesystem::path& file, const std::string& name,
                             std::vector<Diagnostic>& diagnostics) {
    // A file of plans has the shape of a file of scenes, and collides with YAML in the same ways.
    Document document(name, SourceText(read_file(file)), Slot::scenes, {story.speaker_ids});
    std::vector<Plan> plans;
    for (const auto& [title, steps] : read_mapping(document.root(), "the plans, each under its name,")) {
        Plan& plan = plans.emplace_back(Plan{std::string(title.text()), name, story.start});
        PlanReader reader(story, plan);
        for (const Node step : read_list(steps, "a plan")) reader.read(step);
        if (plan.steps.empty())
            title.error("empty-step", "this plan expects nothing", "List its picks and lines under it, and its `end`.");
    }
    append(diagnostics, document.diagnostics());
    return plans;
}

}  // namespace katari
