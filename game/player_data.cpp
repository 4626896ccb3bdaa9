#include "game/player_data.hpp"

namespace katari {
namespace {

std::optional<std::filesystem::path> within(const std::optional<std::filesystem::path>& folder, const char* name) {
    return folder ? std::optional(*folder / name) : std::nullopt;
}

}  // namespace

PlayerData::PlayerData(const Story& story, const std::optional<std::filesystem::path>& folder,
                       const std::vector<std::string>& overrides)
    : settings(within(folder, "settings"), overrides),
      progress(story, within(folder, "progress")),
      mark_file_(within(folder, "read-marks.txt")),
      marks(story, mark_file_ ? mark_file_->load() : std::vector<ReadMark>{}) {
    if (folder) slots.emplace(story, *folder / "saves");
}

PlayerData::~PlayerData() {
    store_marks();
    if (mark_file_) mark_file_->back_up();
}

void PlayerData::store_marks() {
    if (!mark_file_ || mark_file_->append(marks.fresh())) marks.forget_fresh();
}

std::optional<std::string> PlayerData::take_news() {
    std::optional<std::string> news;
    for (const auto& each :
         {settings.take_trouble(), progress.take_trouble(), mark_file_ ? mark_file_->take_trouble() : std::nullopt}) {
        if (each) news = news ? *news + '\n' + *each : *each;
    }
    return news;
}

}  // namespace katari
