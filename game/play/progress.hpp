#pragma once

#include <utility>

#include "play/endings.hpp"
#include "save/json_values.hpp"
#include "save/stored_file.hpp"
#include "story/state.hpp"

namespace katari {

inline constexpr StoredKind progress_kind{"progress"};

/// What a progress file holds.
struct ProgressRecord {
    /// Throws unless all of it makes sense.
    static ProgressRecord from(const StoredJson& stored);

    EndingRecord endings;
    std::map<std::string, Value> lasting;  ///< By folded name, with any that the story no longer has.
};

/// What outlives a play-through, apart from read marks: the endings found and the lasting variables.
class Progress {
public:
    /// With no file, nothing is kept.
    Progress(const Story& story, std::optional<std::filesystem::path> file);

    /// Takes in whatever another copy of the game, or an import, has changed in the file.
    void refresh();
    /// Gives `memory` the lasting variables' present values.
    void recall(Memory& memory) const;
    /// For a variable that has been given a value for this run alone.
    void leave_unstored(std::size_t variable) { unstored_.insert(variable); }
    /// Takes in whatever `state` has changed, and stores it.
    void note(const SavedState& state);

    /// By their present names.
    const std::set<std::string>& endings() const { return found_; }
    /// What went wrong with the file, if anything has since the last call.
    std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

private:
    using Values = std::map<std::string, Value>;

    void read();
    void write();

    const Story& story_;
    std::optional<StoredFile> file_;
    EndingRecord endings_;
    std::set<std::string> found_;
    std::set<std::size_t> unstored_;
    std::vector<Value> noted_;  ///< The values that play last had, of this story's lasting variables in order.
    Values stored_;
    Values on_file_;  ///< As last read or written, so that a change by another can be told from a write that failed.
    std::optional<std::string> warning_;
};

}  // namespace katari
