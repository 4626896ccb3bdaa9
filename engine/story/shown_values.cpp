#include "story/shown_values.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "story/step_queries.hpp"

namespace katari {
namespace {

/// The variable that `expression` merely reads, if it does no more.
std::optional<std::size_t> variable_alone(const Expression& expression) {
    const Term& root = expression.terms.back();
    return root.op == Operator::variable ? std::optional<std::size_t>(root.index) : std::nullopt;
}

class ValueFinder {
public:
    explicit ValueFinder(const Story& story)
        : story_(story), assignments_(story.scope.initial.size()), is_shown_(story.scope.initial.size()) {}

    std::vector<ShownValue> find() {
        std::vector<const Markup*> texts;
        for (const Speaker& speaker : story_.speakers) texts.push_back(&speaker.name);
        std::vector<std::size_t> asked;
        for (Place place; place.scene < story_.scenes.size(); ++place.scene) {
            for (place.step = {}; place.step < story_.scenes[place.scene].steps.size(); ++place.step) {
                const Step& step = story_.at(place);
                if (const auto* set = std::get_if<step::Set>(&step.action))
                    assignments_[set->assignment.variable].push_back(place);
                // A question shows the value that typing nothing would keep.
                if (const auto* ask = std::get_if<step::Ask>(&step.action)) asked.push_back(ask->variable);
                for (const StepText& text : texts_of(step)) texts.push_back(text.markup);
            }
        }
        for (const std::size_t variable : asked) show(variable);
        for (const Markup* text : texts) show_values_in(*text);
        return std::move(found_);
    }

private:
    void show_values_in(const Markup& text) {
        for (const Mark& mark : text.marks) {
            const auto* value = std::get_if<InsertValue>(&mark.what);
            if (value == nullptr) continue;
            if (const auto variable = variable_alone(value->expression)) show(*variable);
        }
    }

    void show(std::size_t first) {
        for (std::vector<std::size_t> waiting{first}; !waiting.empty();) {
            const std::size_t variable = waiting.back();
            waiting.pop_back();
            if (is_shown_[variable]) continue;
            is_shown_[variable] = true;
            add(story_.scope.initial[variable], std::nullopt);
            for (const Place place : assignments_[variable]) {
                const Expression& value = std::get<step::Set>(story_.at(place).action).assignment.value;
                if (const auto copied = variable_alone(value)) waiting.push_back(*copied);
                if (value.terms.back().op == Operator::constant) add(value.constants[value.terms.back().index], place);
            }
        }
    }

    void add(const Value& value, std::optional<Place> place) {
        const auto* text = std::get_if<std::string>(&value);
        if (text != nullptr && seen_.insert(*text).second) found_.push_back({*text, place});
    }

    const Story& story_;
    std::vector<std::vector<Place>> assignments_;  ///< By variable.
    std::vector<bool> is_shown_;
    std::set<std::string_view> seen_;
    std::vector<ShownValue> found_;
};

}  // namespace

std::vector<ShownValue> shown_values(const Story& story) {
    const auto is_text = [](const Value& value) { return type_of(value) == Type::text; };
    if (std::ranges::none_of(story.scope.initial, is_text)) return {};
    return ValueFinder(story).find();
}

}  // namespace katari
