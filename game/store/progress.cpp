#include "store/progress.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "store/json_file.hpp"

namespace katari {

Progress::Progress(const Story& story, std::optional<std::filesystem::path> file)
    : story_(story),
      values_(story.scope.initial.begin() + static_cast<std::ptrdiff_t>(story.first_lasting),
              story.scope.initial.end()) {
    if (file) file_.emplace(std::move(*file), StoredKind{"progress"});
    read();
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const auto stored = stored_.find(fold(story.scope.variables[story.first_lasting + i]));
        if (stored != stored_.end() && type_of(stored->second) == type_of(values_[i])) values_[i] = stored->second;
    }
}

void Progress::read() {
    if (!file_) return;
    const auto use = [this](const StoredJson& stored) {
        for (const auto& ending : stored.at("endings")) endings_.insert(ending.get<std::string>());
        for (const auto& [name, value] : stored.at("lasting").items()) stored_[name] = restore_value(value);
    };
    if (auto trouble = read_json_file(*file_, "the progress file", use)) trouble_ = std::move(trouble);
}

void Progress::recall(Memory& memory) const {
    std::ranges::copy(values_, memory.variables.begin() + static_cast<std::ptrdiff_t>(story_.first_lasting));
}

void Progress::note(const StoryState& state) {
    const auto lasting = std::span(state.memory.variables).subspan(story_.first_lasting);
    const bool new_ending = state.ending && !endings_.contains(*state.ending);
    if (!new_ending && std::ranges::equal(lasting, values_)) return;

    read();  // Another copy of the game may have added to the file.
    if (state.ending) endings_.insert(*state.ending);
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const std::size_t variable = story_.first_lasting + i;
        if (std::exchange(values_[i], lasting[i]) != lasting[i] && !unstored_.contains(variable))
            stored_[fold(story_.scope.variables[variable])] = lasting[i];
    }
    StoredJson variables = StoredJson::object();
    for (const auto& [name, value] : stored_) variables[name] = store_value(value);
    if (!file_) return;
    if (auto trouble = write_json_file(*file_, {{"endings", endings_}, {"lasting", variables}}))
        trouble_ = std::move(trouble);
}

}  // namespace katari
