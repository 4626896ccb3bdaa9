#pragma once

#include <limits>
#include <memory>

#include "story/matching/anchor.hpp"
#include "story/state.hpp"

/// The journal is the route that a play-through has taken: each line passed, each decision made and each value
/// assigned, from the start. It names steps by their fingerprints and never by position, so it still means something
/// after the story is edited. The module `replay` uses it to carry a player into the edited story.
namespace katari {

/// Stands for a scene or a variable that the story does not have.
inline constexpr std::uint32_t not_in_story = std::numeric_limits<std::uint32_t>::max();

/// A variable, and the value that it was given.
struct VariableChange {
    std::uint32_t variable = not_in_story;
    std::optional<Value> value;     ///< Nothing for a `lasting` variable, or a step that has yet to run.
    std::uint64_t lasting_key = 0;  ///< See `step::Set`.

    bool operator==(const VariableChange&) const = default;
};

/// A choice, and what the player did there.
struct PickRecord {
    std::vector<std::uint32_t> options;   ///< The fingerprint of each, whether or not it was on offer.
    std::optional<std::uint32_t> picked;  ///< Nothing if time ran out, or the player has yet to pick.
    std::string text;                     ///< Of the option picked, as `remembered_text` gives it.
    std::uint32_t context = 0;            ///< See `step::Choose`.
    std::uint64_t id = 0;                 ///< The option's identity, if its author gave it an `id`.
    std::vector<std::uint32_t> outcomes;  ///< Of each option, if they are known; see fingerprint.hpp.

    bool operator==(const PickRecord&) const = default;
};

/// Where a journal begins if the route before it is not known.
struct Checkpoint {
    SavedState state;  ///< Its place and callers mean nothing in an edited story; the anchors stand for them.
    Anchor place;
    std::vector<Anchor> callers;
};

enum class EntryKind : std::uint8_t {
    start,       ///< Play begins at `scene`. `flag` is whether that is the story's first.
    checkpoint,  ///< Play begins in the middle of the story.
    line,
    choice,  ///< Or a line that was interrupted.
    question,
    set,
    call,
    branch,  ///< A condition that depends on chance or on a `lasting` variable. `flag` is whether it held.
    /// A value that no step gave. A host did, unless `flag` is set: then the player was only known to have had it, and
    /// a replay may work it out afresh.
    value,
    end,
};

struct JournalEntry {
    using Detail = std::variant<VariableChange, PickRecord, Checkpoint>;

    EntryKind kind = EntryKind::line;
    bool flag = false;              ///< Of a start, a branch or a value; see `EntryKind`.
    std::uint16_t depth = 0;        ///< How many calls were waiting.
    std::uint32_t fingerprint = 0;  ///< The fingerprint of the step that it records.
    std::uint32_t scene = not_in_story;
    std::uint32_t draws = 0;  ///< How many random numbers had been drawn before it.
    std::shared_ptr<const Detail> detail;

    bool is_decision() const { return kind == EntryKind::choice || kind == EntryKind::question; }
    bool is_moment() const { return kind == EntryKind::line || is_decision(); }
    /// Whether a replay pairs a step of the edited story with this entry.
    bool is_step() const { return kind != EntryKind::value && kind != EntryKind::call && !is_beginning(); }
    bool is_beginning() const { return kind == EntryKind::start || kind == EntryKind::checkpoint; }

    /// What a set, a question or a value entry changed; null for other kinds.
    const VariableChange* change() const { return std::get_if<VariableChange>(detail.get()); }
    const PickRecord& pick() const { return std::get<PickRecord>(*detail); }
    const Checkpoint& checkpoint() const { return std::get<Checkpoint>(*detail); }

    void set_detail(Detail given) { detail = std::make_shared<const Detail>(std::move(given)); }
};

using JournalEntries = std::vector<JournalEntry>;

/// The kind of entry for the step that `state` is at; nothing for a call, or a step that the journal does not record.
std::optional<EntryKind> entry_kind_at(const Story& story, const SavedState& state);
/// An entry of `kind` for the step that `state` is at, with no detail.
JournalEntry entry_at(const Story& story, const SavedState& state, EntryKind kind);
PickRecord pick_record(const Scene& scene, const step::Choose& choice, std::optional<std::uint32_t> picked);
JournalEntry value_entry(std::size_t variable, Value value);
/// The entries that begin a journal at `state`, which is at a line, a choice, a question or the end.
JournalEntries checkpoint_entries(const Story& story, const SavedState& state);

/// Entries in order. Copies share all but the last few, so one can cheaply go to the thread that saves.
class Journal {
public:
    static constexpr std::size_t chunk_size = 512;
    using Chunk = std::shared_ptr<const JournalEntries>;

    std::size_t size() const { return chunks_.size() * chunk_size + tail_.size(); }
    const JournalEntry& operator[](std::size_t index) const;
    /// Roughly how many bytes it takes in a save.
    std::size_t weight() const { return weight_; }

    void push_back(JournalEntry entry);
    void truncate(std::size_t size);
    /// Whether the entries from `first` on begin with `entries`.
    bool continues_with(std::size_t first, std::span<const JournalEntry> entries) const;

    /// The full chunks, which never change.
    std::span<const Chunk> chunks() const { return chunks_; }
    JournalEntries entries(std::size_t first, std::size_t end) const;

private:
    std::vector<Chunk> chunks_;
    JournalEntries tail_;
    std::size_t weight_ = 0;
};

}  // namespace katari
