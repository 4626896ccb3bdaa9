#include "replay/decisions.hpp"

#include <algorithm>

#include "replay/option_match.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {
namespace {

/// Whether the option's condition reads chance or a `lasting` variable. Whether it was on offer then cannot be worked
/// out again, so the journal is believed.
bool depends_on_chance(const Story& story, const step::Option& option) {
    return option.condition && !is_repeatable(story, *option.condition);
}

/// Whether the question that `state` is at is the one that `decision` answered, when its variable has another name. It
/// must have the same prompt and follow the same line, and no other that did so may have lost its variable too.
bool is_same_question(const RouteIndex& index, EntryNumber decision, const SavedState& state) {
    const Story& story = index.story();
    const JournalEntry& entry = index[decision];
    // Format 1 has no prompts.
    const auto has_prompt = [&](std::uint32_t prompt) {
        return index.is_observed(decision) || prompt == entry.fingerprint;
    };
    const auto is_twin = [&](const JournalEntry& other) {
        return other.kind == EntryKind::question && other.change()->variable == not_in_story &&
               has_prompt(other.fingerprint);
    };
    const auto is_boundary = [&](const JournalEntry& other) {
        return other.kind == EntryKind::line || other.is_beginning();
    };
    for (EntryNumber later = decision + 1; later < index.route().entries.size() && !is_boundary(index[later]);
         ++later) {
        if (is_twin(index[later])) return false;
    }
    EntryNumber earlier = decision - 1;
    for (; !is_boundary(index[earlier]); --earlier) {
        if (is_twin(index[earlier])) return false;
    }
    const bool follows_same_line = state.line_kept
                                       ? index[earlier].kind == EntryKind::line &&
                                             index[earlier].fingerprint == story.at(*state.line_kept).fingerprint
                                       : index[earlier].is_beginning();
    return follows_same_line && has_prompt(story.at(state.place).fingerprint);
}

std::vector<Move> answers(const RouteIndex& index, EntryNumber decision, const Walker& walker, Move move) {
    const JournalEntry& entry = index[decision];
    if (entry.kind != EntryKind::question || index.key_of(entry) != index.key_at(move.place, move.kind)) return {};
    if (decision >= index.route().present) return {move};
    const std::size_t variable = std::get<step::Ask>(index.story().at(move.place).action).variable;
    const std::optional<Value>& answer = entry.change()->value;
    if (!answer || type_of(*answer) != type_of(index.story().scope.initial[variable])) return {};
    if (entry.change()->variable == not_in_story && !is_same_question(index, decision, walker.state())) return {};
    move.answer = decision;
    return {move};
}

/// A host may have set a variable while the choice was up, so what was on offer before that counts too.
std::vector<std::uint32_t> options_on_offer(const Walker& walker, EntryNumber decision) {
    std::vector<std::uint32_t> offered = walker.options_on_offer();
    if (decision < walker.cursor()) return offered;
    Walker paired = walker;
    paired.pair_with(decision);
    if (paired.state().memory != walker.state().memory) append(offered, paired.options_on_offer());
    return offered;
}

}  // namespace

std::vector<Move> moves_deciding_as(const RouteIndex& index, EntryNumber decision, const Walker& walker,
                                    const Move& move) {
    if (move.kind == EntryKind::question) return answers(index, decision, walker, move);
    if (index[decision].kind != EntryKind::choice) return {};
    const bool is_alike = shares_an_option(index, decision, move.place);
    if (decision >= index.route().present)
        return is_alike && move.kind == EntryKind::choice ? std::vector{move} : std::vector<Move>{};

    const step::Choose& choice = *choice_at(index.story(), move.place);
    const bool is_unknown = index.is_observed(decision);
    const bool timed_out = !index[decision].pick().picked && index[decision].pick().id == 0;
    std::vector<std::uint32_t> options;
    if (!timed_out || is_unknown) options = options_like_pick(index, decision, move.place);
    const bool may_time_out = timed_out && is_alike && move.kind == EntryKind::choice && choice.timeout != never &&
                              !asks_something_else(index, decision, move.place);
    if (options.empty() && !may_time_out) return {};

    const std::vector<std::uint32_t> offered = options_on_offer(walker, decision);
    const auto is_offered = [&](std::uint32_t option) { return std::ranges::count(offered, option) > 0; };
    std::vector<Move> moves;
    for (const std::uint32_t option : options) {
        if (!is_offered(option) && !depends_on_chance(index.story(), choice.options[option])) continue;
        moves.push_back(move);
        moves.back().option = option;
    }
    if (may_time_out) {
        moves.push_back(move);
        if (choice.on_timeout && is_offered(*choice.on_timeout)) moves.back().option = choice.on_timeout;
    }
    return moves;
}

bool may_be_passed(const RouteIndex& index, const Walker& walker) {
    const step::Choose& choice = *choice_at(index.story(), walker.state().place);
    return std::ranges::all_of(walker.options_on_offer(), [&](std::uint32_t option) {
        return depends_on_chance(index.story(), choice.options[option]);
    });
}

}  // namespace katari
