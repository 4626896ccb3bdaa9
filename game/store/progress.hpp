#pragma once

#include <map>
#include <set>
#include <utility>

#include "store/stored_file.hpp"
#include "story/state.hpp"

namespace katari {

/// What outlives a play-through, apart from read marks: the endings found and the lasting variables.
class Progress {
public:
    /// With no file, nothing is kept.
    Progress(const Story& story, std::optional<std::filesystem::path> file);

    /// Gives `memory` the lasting variables' present values.
    void recall(Memory& memory) const;
    /// For a variable that has been given a value for this run alone.
    void leave_unstored(std::size_t variable) { unstored_.insert(variable); }
    /// Takes in whatever `state` has changed, and stores it.
    void note(const StoryState& state);

    const std::set<std::string>& endings() const { return endings_; }
    /// What went wrong with the file, if anything has since the last call.
    std::optional<std::string> take_trouble() { return std::exchange(trouble_, std::nullopt); }

private:
    void read();

    const Story& story_;
    std::optional<StoredFile> file_;
    std::set<std::string> endings_;
    std::set<std::size_t> unstored_;
    std::vector<Value> values_;            ///< Of this story's lasting variables, in order.
    std::map<std::string, Value> stored_;  ///< By folded name, with any that the story no longer has.
    std::optional<std::string> trouble_;
};

}  // namespace katari
