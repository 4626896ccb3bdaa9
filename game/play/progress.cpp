#include "play/progress.hpp"

#include "base/unicode.hpp"
#include "save/json_file.hpp"
#include "story/matching/renames.hpp"

namespace katari {

ProgressRecord ProgressRecord::from(const StoredJson& stored) {
    ProgressRecord record;
    stored.at("endings").get_to(record.endings.names);
    if (stored.contains("places")) stored["places"].get_to(record.endings.places);
    for (const auto& [name, value] : stored.at("lasting").items()) record.lasting[name] = restore_value(value);
    return record;
}

Progress::Progress(const Story& story, std::optional<std::filesystem::path> file)
    : story_(story),
      noted_(story.scope.initial.begin() + static_cast<std::ptrdiff_t>(story.first_lasting),
             story.scope.initial.end()) {
    if (file) file_.emplace(std::move(*file), progress_kind);
    refresh();
}

void Progress::refresh() {
    read();
    for (std::size_t nth = 0; nth < noted_.size(); ++nth) {
        const std::size_t variable = story_.first_lasting + nth;
        if (unstored_.contains(variable)) continue;
        std::vector<std::string> names = former_names(story_, story_.scope.variables[variable]);
        names.push_back(fold(story_.scope.variables[variable]));
        for (const std::string& name : names) {
            const auto stored = stored_.find(name);
            if (stored != stored_.end() && type_of(stored->second) == type_of(noted_[nth]))
                noted_[nth] = stored->second;
        }
    }
}

void Progress::read() {
    if (!file_) return;
    const auto use = [this](const StoredJson& stored) {
        auto [endings, values] = ProgressRecord::from(stored);
        endings_.names.merge(endings.names);
        endings_.places.merge(endings.places);
        for (const auto& [name, value] : values) {
            if (!on_file_.contains(name) || on_file_[name] != value) stored_[name] = value;
        }
        on_file_ = std::move(values);
    };
    if (auto error = read_json_file(*file_, "the progress file", use)) warning_ = std::move(error);
    found_ = endings_found(story_, endings_);
}

void Progress::recall(Memory& memory) const {
    for (std::size_t nth = 0; nth < noted_.size(); ++nth) memory.variables.set(story_.first_lasting + nth, noted_[nth]);
}

void Progress::note(const SavedState& state) {
    const auto value_of = [&](std::size_t nth) -> const Value& {
        return state.memory.variables[story_.first_lasting + nth];
    };
    bool has_changed = state.ending && !endings_.names.contains(*state.ending);
    for (std::size_t nth = 0; nth < noted_.size() && !has_changed; ++nth) has_changed = value_of(nth) != noted_[nth];
    if (!has_changed) return;

    read();  // Another copy of the game may have added to the file.
    if (state.ending) found_.insert(*state.ending);
    for (std::size_t nth = 0; nth < noted_.size(); ++nth) {
        const std::size_t variable = story_.first_lasting + nth;
        if (std::exchange(noted_[nth], value_of(nth)) != value_of(nth) && !unstored_.contains(variable))
            stored_[fold(story_.scope.variables[variable])] = value_of(nth);
    }
    write();
}

void Progress::write() {
    endings_.names.insert(found_.begin(), found_.end());
    for (const auto& [name, place] : story_.endings) {
        if (found_.contains(name)) endings_.places[name] = ending_place(story_, place);
    }
    if (!file_) return;
    StoredJson variables = StoredJson::object();
    for (const auto& [name, value] : stored_) variables[name] = store_value(value);
    if (auto error = write_json_file(
            *file_, {{"endings", endings_.names}, {"places", endings_.places}, {"lasting", variables}})) {
        warning_ = std::move(error);
    } else {
        on_file_ = stored_;
    }
}

}  // namespace katari
