#include "story/passages.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "phrases/english.hpp"
#include "story/shown_values.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

class PassageLister {
public:
    explicit PassageLister(const Story& story) : story_(story) {}

    std::vector<Passage> list() {
        add({{passage_kind::title}, story_.title, nullptr, story_.main_file});
        for (std::size_t who = 0; who < story_.speakers.size(); ++who) {
            const Speaker& speaker = story_.speakers[who];
            add({{passage_kind::name, story_.speaker_ids[who]},
                 speaker.name.written(),
                 &speaker.name,
                 story_.main_file,
                 speaker.position});
        }
        for (; scene_ < story_.scenes.size(); ++scene_) add_scene();
        for (const auto& [name, place] : story_.endings) {
            add({{passage_kind::ending}, name, nullptr, story_.scenes[place.scene].file, story_.at(place).position});
        }
        for (const auto& [file, caption] : story_.captions)
            add({{passage_kind::caption, file}, caption, nullptr, story_.main_file});
        for (const ShownValue& value : shown_values(story_)) {
            const std::string& file = value.place ? story_.scenes[value.place->scene].file : story_.main_file;
            add({{passage_kind::value, story_.scope.variables[value.variable]},
                 value.text,
                 nullptr,
                 file,
                 value.place ? story_.at(*value.place).position : Position()});
        }
        for (const std::string_view english : english_phrases) add({{passage_kind::menu}, english});
        return std::move(passages_);
    }

private:
    void add(Passage passage) {
        if (!trim(passage.source).empty()) passages_.push_back(std::move(passage));
    }

    void add(std::string who, const Markup& markup, Position position, std::optional<Index<Landmark>> landmark = {},
             const step::Say* line = nullptr) {
        const Scene& scene = story_.scenes[scene_];
        const bool named = landmark && scene.landmarks[*landmark].named;
        add({{std::move(who), story_.scope.scenes[scene_], named ? story_.ids.at(scene.landmarks[*landmark].id) : ""},
             markup.written(),
             &markup,
             scene.file,
             position,
             landmark ? std::optional(Site{scene_, *landmark}) : std::nullopt,
             line});
    }

    /// Each option comes just before its own steps, as it does in the file.
    void add_scene() {
        std::map<std::size_t, const step::Option*> options;
        const std::vector<Step>& steps = story_.scenes[scene_].steps;
        for (std::size_t at = 0; at < steps.size(); ++at) {
            if (const auto found = options.find(at); found != options.end()) {
                add(passage_kind::option, found->second->text, found->second->position, found->second->landmark);
            }
            for (const StepText& text : texts_of(steps[at])) {
                switch (text.role) {
                    case StepText::Role::line: add_line(steps[at]); break;
                    case StepText::Role::option: options[text.option->target] = text.option; break;
                    case StepText::Role::prompt: add(passage_kind::prompt, *text.markup, steps[at].position); break;
                    case StepText::Role::card: add(passage_kind::card, *text.markup, steps[at].position); break;
                }
            }
        }
    }

    void add_line(const Step& line) {
        const auto& say = std::get<step::Say>(line.action);
        add(say.speaker ? story_.speaker_ids[*say.speaker] : passage_kind::narration, say.text, line.position,
            say.landmark, &say);
    }

    const Story& story_;
    Index<Scene> scene_;
    std::vector<Passage> passages_;
};

}  // namespace

std::string PassageContext::written() const {
    // Empty brackets keep the end of a name such as `day #2` from being read as an id or a repeat.
    const bool is_bare = id.empty() && !where.ends_with(']') && where.find(" #") == std::string::npos;
    std::string text = who + (where.empty() ? "" : " @ " + where) + (is_bare ? "" : " [" + id + ']');
    if (twin.number > 1 || twin.after) text += fmt::format(" #{}", twin.number);
    if (twin.after) text += fmt::format(".{}", *twin.after);
    return text;
}

PassageContext PassageContext::parse(std::string_view written) {
    constexpr std::size_t none = std::string_view::npos;
    PassageContext context;
    if (const std::size_t hash = written.rfind(" #");
        hash != none && written.find_first_not_of("0123456789.", hash + 2) == none) {
        const char* const end = written.data() + written.size();
        const char* const point = std::from_chars(written.data() + hash + 2, end, context.twin.number).ptr;
        if (point != end) std::from_chars(point + 1, end, context.twin.after.emplace());
        written = written.substr(0, hash);
    }
    if (const std::size_t bracket = written.rfind(" ["); bracket != none && written.ends_with(']')) {
        context.id = written.substr(bracket + 2, written.size() - bracket - 3);
        written = written.substr(0, bracket);
    }
    const std::size_t at = written.find(" @ ");
    context.who = written.substr(0, at);
    if (at != none) context.where = written.substr(at + 3);
    return context;
}

std::vector<Passage> passages_of(const Story& story) {
    return PassageLister(story).list();
}

}  // namespace katari
