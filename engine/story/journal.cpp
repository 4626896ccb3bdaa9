#include "story/journal.hpp"

#include "base/require.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {
namespace {

std::size_t weight_of(const JournalEntry& entry) {
    constexpr std::size_t line_bytes = 6;
    constexpr std::size_t detail_bytes = 50;
    constexpr std::size_t option_bytes = 22;
    if (entry.kind == EntryKind::line) return line_bytes;
    if (entry.kind == EntryKind::choice)
        return detail_bytes + entry.pick().text.size() + option_bytes * entry.pick().options.size();
    const VariableChange* change = entry.change();
    const auto* text = change != nullptr && change->value ? std::get_if<std::string>(&*change->value) : nullptr;
    return detail_bytes + (text != nullptr ? text->size() : 0);
}

bool is_same(const JournalEntry& a, const JournalEntry& b) {
    if (a.kind != b.kind || a.flag != b.flag || a.fingerprint != b.fingerprint || a.scene != b.scene) return false;
    if (a.kind == EntryKind::choice) return a.pick() == b.pick();
    return a.change() == nullptr || *a.change() == *b.change();
}

}  // namespace

std::optional<EntryKind> entry_kind_at(const Story& story, const SavedState& state) {
    using Kind = std::optional<EntryKind>;
    return match(
        story.at(state.place).action,  //
        [](const step::Say&) { return Kind(EntryKind::line); },
        [](const step::Choose&) { return Kind(EntryKind::choice); },
        [](const step::Ask&) { return Kind(EntryKind::question); },
        [](const step::Set&) { return Kind(EntryKind::set); }, [](const step::End&) { return Kind(EntryKind::end); },
        [&](const step::Return&) { return state.calls.empty() ? Kind(EntryKind::end) : Kind(); },
        [&](const step::JumpUnless& jump) {
            return is_repeatable(story, jump.condition) ? Kind() : Kind(EntryKind::branch);
        },
        [](const OneOf<step::Jump, step::Goto, step::Call> auto&) { return Kind(); },
        [](const step::Direction auto&) { return Kind(); });
}

JournalEntry entry_at(const Story& story, const SavedState& state, EntryKind kind) {
    return {.kind = kind,
            .depth = static_cast<std::uint16_t>(state.calls.size()),
            .fingerprint = story.at(state.place).fingerprint,
            .scene = static_cast<std::uint32_t>(state.place.scene),
            .draws = static_cast<std::uint32_t>(state.memory.random - state.seed)};
}

PickRecord pick_record(const Scene& scene, const step::Choose& choice, std::optional<std::uint32_t> picked) {
    PickRecord record{.picked = picked, .context = choice.context};
    for (const step::Option& option : choice.options) {
        record.options.push_back(fingerprint_of(option.text));
        record.outcomes.push_back(option.outcome);
    }
    if (!picked) return record;
    const step::Option& option = choice.options[*picked];
    record.text = remembered_text(option.text.text);
    if (scene.landmarks[option.landmark].named) record.id = option.identity;
    return record;
}

JournalEntry value_entry(std::size_t variable, Value value) {
    JournalEntry entry{.kind = EntryKind::value};
    entry.set_detail(VariableChange{static_cast<std::uint32_t>(variable), std::move(value)});
    return entry;
}

JournalEntries checkpoint_entries(const Story& story, const SavedState& state) {
    JournalEntries entries;
    for (std::size_t variable = 0; variable < story.first_lasting; ++variable) {
        if (state.memory.variables[variable] != story.scope.initial[variable])
            entries.push_back(value_entry(variable, state.memory.variables[variable]));
    }
    Checkpoint checkpoint{state};
    if (state.moment != Moment::end) checkpoint.place = anchor_of(story, site_of(story, state.place));
    for (const CallFrame& frame : state.calls)
        checkpoint.callers.push_back(anchor_of(story, site_of(story, frame.call)));
    entries.push_back(entry_at(story, state, EntryKind::checkpoint));
    entries.back().set_detail(std::move(checkpoint));
    return entries;
}

const JournalEntry& Journal::operator[](std::size_t index) const {
    KATARI_REQUIRE(index < size());
    const std::size_t chunk = index / chunk_size;
    return (chunk < chunks_.size() ? *chunks_[chunk] : tail_)[index % chunk_size];
}

void Journal::push_back(JournalEntry entry) {
    weight_ += weight_of(entry);
    tail_.push_back(std::move(entry));
    if (tail_.size() < chunk_size) return;
    chunks_.push_back(std::make_shared<const JournalEntries>(std::exchange(tail_, {})));
    tail_.reserve(chunk_size);
}

void Journal::truncate(std::size_t size) {
    KATARI_REQUIRE(size <= this->size());
    for (std::size_t index = size; index < this->size(); ++index) weight_ -= weight_of((*this)[index]);
    if (const std::size_t chunk = size / chunk_size; chunk < chunks_.size()) {
        tail_ = *chunks_[chunk];
        chunks_.resize(chunk);
    }
    tail_.resize(size % chunk_size);
}

bool Journal::continues_with(std::size_t first, std::span<const JournalEntry> entries) const {
    for (const JournalEntry& entry : entries) {
        if (first == size() || !is_same((*this)[first++], entry)) return false;
    }
    return true;
}

JournalEntries Journal::entries(std::size_t first, std::size_t end) const {
    KATARI_REQUIRE(first <= end && end <= size());
    JournalEntries copies;
    copies.reserve(end - first);
    for (std::size_t index = first; index < end; ++index) copies.push_back((*this)[index]);
    return copies;
}

}  // namespace katari
