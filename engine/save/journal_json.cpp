#include "save/journal_json.hpp"

#include "base/match.hpp"
#include "save/anchor_json.hpp"
#include "save/state_json.hpp"
#include "story/matching/fingerprint.hpp"
#include "story/matching/renames.hpp"

namespace katari {
namespace {

constexpr std::array<std::pair<EntryKind, std::string_view>, 9> kind_words{{{EntryKind::start, "start"},
                                                                            {EntryKind::checkpoint, "checkpoint"},
                                                                            {EntryKind::choice, "choice"},
                                                                            {EntryKind::question, "ask"},
                                                                            {EntryKind::set, "set"},
                                                                            {EntryKind::call, "call"},
                                                                            {EntryKind::branch, "if"},
                                                                            {EntryKind::value, "value"},
                                                                            {EntryKind::end, "end"}}};

// Nearly all entries are lines, so a run of them is one text, with five base-64 digits for each fingerprint.
constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned bits_in_a_digit = 6;
constexpr unsigned digits_in_a_line = fingerprint_bits / bits_in_a_digit;

/// What the next entry is taken to have, unless it is said to differ.
struct Context {
    std::uint32_t scene = not_in_story;
    std::uint16_t depth = 0;
    std::uint32_t draws = 0;

    /// Leaving a moment draws one random number.
    void pass(const JournalEntry& entry) { draws += entry.is_moment() ? 1 : 0; }
};

/// Adds an object with whatever about `entry` differs from `context`, and moves `context` past the entry.
void store_context(const Story& story, const JournalEntry& entry, Context& context, StoredJson& stored) {
    if (entry.kind == EntryKind::value) return;
    if (entry.scene != context.scene || entry.depth != context.depth || entry.draws != context.draws) {
        StoredJson& changes = stored.emplace_back();
        if (entry.scene != context.scene) changes["scene"] = story.scope.scenes[entry.scene];
        if (entry.depth != context.depth) changes["depth"] = entry.depth;
        if (entry.draws != context.draws) changes["draws"] = entry.draws;
        context = {entry.scene, entry.depth, entry.draws};
    }
    context.pass(entry);
}

void store_detail(const Story& story, const JournalEntry::Detail& detail, StoredJson& row) {
    match(
        detail,
        [&](const VariableChange& change) {
            row.push_back(story.scope.variables[change.variable]);
            row.push_back(change.value ? store_value(*change.value) : StoredJson());
            if (change.lasting_key != 0) row.push_back(change.lasting_key);
        },
        [&](const PickRecord& pick) {
            row.push_back(pick.options);
            row.push_back(pick.picked ? StoredJson(*pick.picked) : StoredJson());
            row.push_back(pick.text);
            row.push_back(pick.context);
            row.push_back(pick.outcomes);
            if (pick.id != 0) row.push_back(pick.id);
        },
        [&](const Checkpoint& checkpoint) {
            // It is read in stories that may have other first values and scenes, so it holds none of those.
            SavedState state = checkpoint.state;
            const SavedState blank = blank_state(story);
            state.memory.variables = blank.memory.variables;
            state.place = blank.place;
            state.calls = {};
            state.line_kept.reset();
            row.push_back(store_changes(story, blank, state));
            row.push_back(store_anchor(checkpoint.place));
            for (const Anchor& caller : checkpoint.callers) row.push_back(store_anchor(caller));
        });
}

VariableChange restore_change(const Story& story, const StoredJson& row) {
    VariableChange change;
    if (!row.at(3).is_null()) change.value = restore_value(row[3]);
    if (row.size() > 4) change.lasting_key = row[4];
    const auto variable = find_variable(story, row.at(2).get_ref<const std::string&>());
    if (variable && (!change.value || type_of(*change.value) == type_of(story.scope.initial[*variable])))
        change.variable = static_cast<std::uint32_t>(*variable);
    return change;
}

PickRecord restore_pick(const StoredJson& row) {
    PickRecord pick{.options = row.at(2), .text = row.at(4), .context = row.at(5), .outcomes = row.at(6)};
    if (pick.outcomes.size() != pick.options.size()) throw Error("the save's journal is damaged");
    if (!row[3].is_null()) pick.picked = row[3].get<std::uint32_t>();
    if (pick.picked && *pick.picked >= pick.options.size()) throw Error("the save picks an option that is not there");
    if (row.size() > 7) pick.id = row[7];
    return pick;
}

Checkpoint restore_checkpoint(const Story& story, const StoredJson& row) {
    Checkpoint checkpoint{blank_state(story), restore_anchor(row.at(3))};
    restore_changes(story, row[2], checkpoint.state);
    drop_missing_figures(story, checkpoint.state.scenery);
    for (std::size_t nth = 4; nth < row.size(); ++nth) checkpoint.callers.push_back(restore_anchor(row[nth]));
    return checkpoint;
}

JournalEntry restore_entry(const Story& story, const StoredJson& row, const Context& context) {
    const auto& word = row.at(0).get_ref<const std::string&>();
    const auto known = std::ranges::find(kind_words, word, [](const auto& each) { return each.second; });
    if (known == kind_words.end()) refuse_key(word);
    JournalEntry entry{known->first, false, context.depth, row.at(1), context.scene, context.draws};
    switch (entry.kind) {
        case EntryKind::start:
        case EntryKind::branch: entry.flag = row.at(2); break;
        case EntryKind::checkpoint: entry.set_detail(restore_checkpoint(story, row)); break;
        case EntryKind::choice: entry.set_detail(restore_pick(row)); break;
        case EntryKind::question:
        case EntryKind::set: entry.set_detail(restore_change(story, row)); break;
        case EntryKind::value:
            entry.flag = std::exchange(entry.fingerprint, 0) != 0;
            entry.set_detail(restore_change(story, row));
            break;
        case EntryKind::line:
        case EntryKind::call:
        case EntryKind::end: break;
    }
    return entry;
}

void restore_lines(std::string_view run, Context& context, JournalEntries& entries) {
    static constexpr auto values = [] {
        std::array<std::uint8_t, 256> table{};
        table.fill(digits.size());
        for (std::size_t value = 0; value < digits.size(); ++value)
            table[digits[value]] = static_cast<std::uint8_t>(value);
        return table;
    }();
    const auto value_of = [](char digit) { return values[static_cast<unsigned char>(digit)]; };
    if (run.size() % digits_in_a_line != 0 ||
        std::ranges::any_of(run, [&](char digit) { return value_of(digit) == digits.size(); }))
        throw Error("the save's journal is damaged");
    for (; !run.empty(); run.remove_prefix(digits_in_a_line)) {
        std::uint32_t fingerprint = 0;
        for (const char digit : run.substr(0, digits_in_a_line))
            fingerprint = fingerprint << bits_in_a_digit | value_of(digit);
        entries.push_back({EntryKind::line, false, context.depth, fingerprint, context.scene, context.draws});
        context.pass(entries.back());
    }
}

}  // namespace

StoredJson store_entries(const Story& story, std::span<const JournalEntry> entries) {
    StoredJson stored = StoredJson::array();
    Context context;
    for (const JournalEntry& entry : entries) {
        store_context(story, entry, context, stored);
        if (entry.kind == EntryKind::line) {
            if (stored.empty() || !stored.back().is_string()) stored.push_back("");
            auto& run = stored.back().get_ref<std::string&>();
            for (unsigned digit = digits_in_a_line; digit-- > 0;)
                run += digits[(entry.fingerprint >> (digit * bits_in_a_digit)) % digits.size()];
            continue;
        }
        const auto word = std::ranges::find(kind_words, entry.kind, [](const auto& each) { return each.first; });
        // A value has no step, so its flag stands in place of a fingerprint.
        const std::uint32_t second = entry.kind == EntryKind::value ? std::uint32_t{entry.flag} : entry.fingerprint;
        StoredJson& row = stored.emplace_back(StoredJson::array({word->second, second}));
        if (entry.kind == EntryKind::start || entry.kind == EntryKind::branch) row.push_back(entry.flag);
        if (entry.detail) store_detail(story, *entry.detail, row);
    }
    return stored;
}

void restore_entries(const Story& story, const StoredJson& stored, JournalEntries& entries) {
    Context context;
    for (const StoredJson& item : stored.get_ref<const StoredJson::array_t&>()) {
        if (item.is_string()) {
            restore_lines(item.get_ref<const std::string&>(), context, entries);
        } else if (item.is_object()) {
            refuse_unknown_keys(item, {"scene", "depth", "draws"});
            if (item.contains("scene"))
                context.scene = static_cast<std::uint32_t>(
                    story.scope.scenes.find(item["scene"].get<std::string>()).value_or(not_in_story));
            context.depth = item.value("depth", context.depth);
            context.draws = item.value("draws", context.draws);
        } else {
            context.pass(entries.emplace_back(restore_entry(story, item, context)));
        }
    }
}

}  // namespace katari
