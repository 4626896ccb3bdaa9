#include "story/shown_values.hpp"

#include <algorithm>
#include <set>

#include "story/step_queries.hpp"

namespace katari {
namespace {

class ValueFinder {
public:
    explicit ValueFinder(const Story& story) : story_(story), assignments_(story.scope.initial.size()) {}

    std::vector<ShownValue> find() {
        for (const Speaker& speaker : story_.speakers) note_values_in(speaker.name);
        for (Place place; place.scene < story_.scenes.size(); ++place.scene) {
            for (place.step = {}; place.step < story_.scenes[place.scene].steps.size(); ++place.step) note_step(place);
        }
        std::vector<ShownValue> found;
        for (const std::size_t variable : shown_) {
            if (type_of(story_.scope.initial[variable]) == Type::text && !must_be_typed(variable))
                add_texts_of(variable, found);
        }
        return found;
    }

private:
    void note_step(Place place) {
        const Step& step = story_.at(place);
        if (const auto* set = std::get_if<step::Set>(&step.action))
            assignments_[set->assignment.variable].push_back(place);
        if (const auto* ask = std::get_if<step::Ask>(&step.action)) {
            asked_.insert(ask->variable);
            shown_.insert(ask->variable);  // A question shows the value that typing nothing would keep.
        }
        for (const StepText& text : texts_of(step)) note_values_in(*text.markup);
        for (const Expression* expression : expressions_of(step)) note_comparisons_in(*expression);
    }

    void note_values_in(const Markup& text) {
        for (const Mark& mark : text.marks) {
            if (const auto* select = std::get_if<Select>(&mark.what)) note_comparisons_in(select->subject);
            const auto* value = std::get_if<InsertValue>(&mark.what);
            if (const auto variable = value != nullptr ? value->expression.variable_alone() : std::nullopt)
                shown_.insert(*variable);
        }
    }

    void note_comparisons_in(const Expression& expression) {
        for (const Term& term : expression.terms) {
            if (term.op != Operator::equal && term.op != Operator::not_equal) continue;
            const Term& left = expression.terms[term.operands[0]];
            const Term& right = expression.terms[term.operands[1]];
            if (left.op != Operator::variable || right.op != Operator::variable) continue;
            compared_.emplace(left.index, right.index);
            compared_.emplace(right.index, left.index);
        }
    }

    /// A password that is compared with an answer must be shown as it has to be typed.
    bool must_be_typed(std::size_t variable) const {
        return std::ranges::any_of(asked_, [&](std::size_t answer) { return compared_.contains({variable, answer}); });
    }

    /// Those that it is given, and those of the variables that are copied into it.
    void add_texts_of(std::size_t variable, std::vector<ShownValue>& found) const {
        std::set<std::string_view> seen;
        const auto add = [&](const Value& value, std::optional<Place> place) {
            const auto& text = std::get<std::string>(value);
            if (seen.insert(text).second) found.push_back({variable, text, place});
        };
        std::vector<std::size_t> sources{variable};
        for (std::size_t nth = 0; nth < sources.size(); ++nth) {
            add(story_.scope.initial[sources[nth]], std::nullopt);
            for (const Place place : assignments_[sources[nth]]) {
                const Expression& value = std::get<step::Set>(story_.at(place).action).assignment.value;
                const auto copied = value.variable_alone();
                if (copied && std::ranges::count(sources, *copied) == 0) sources.push_back(*copied);
                if (value.terms.back().op == Operator::constant) add(value.constants[value.terms.back().index], place);
            }
        }
    }

    const Story& story_;
    std::vector<std::vector<Place>> assignments_;  ///< By variable.
    std::set<std::size_t> shown_;
    std::set<std::size_t> asked_;
    std::set<std::pair<std::size_t, std::size_t>> compared_;
};

}  // namespace

std::vector<ShownValue> shown_values(const Story& story) {
    const auto is_text = [](const Value& value) { return type_of(value) == Type::text; };
    if (std::ranges::none_of(story.scope.initial, is_text)) return {};
    return ValueFinder(story).find();
}

}  // namespace katari
