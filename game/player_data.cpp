#include "game/player_data.hpp"

#include "game/data_export.hpp"
#include "game/data_merge.hpp"
#include "sdl/folders.hpp"

namespace katari {
namespace {

std::optional<std::filesystem::path> within(const std::optional<std::filesystem::path>& folder, const char* name) {
    return folder ? std::optional(*folder / name) : std::nullopt;
}

}  // namespace

PlayerData::PlayerData(const Story& story, std::optional<std::filesystem::path> folder,
                       const std::vector<std::string>& overrides, std::shared_ptr<Storage> storage)
    : story_(story),
      folder_(std::move(folder)),
      storage_(std::move(storage)),
      mark_file_(within(folder_, data_file::read_marks)),
      settings(within(folder_, data_file::settings), overrides),
      progress(story, within(folder_, data_file::progress)),
      marks(story, mark_file_ ? mark_file_->load() : std::vector<ReadMark>{}) {
    if (folder_) slots.emplace(story, *folder_ / data_file::saves, *storage_);
}

PlayerData::~PlayerData() {
    store_marks();
    if (mark_file_) mark_file_->back_up();
}

void PlayerData::store_marks() {
    if (!mark_file_ || mark_file_->append(marks.fresh())) marks.forget_fresh();
}

void PlayerData::refresh_marks() {
    if (mark_file_ && mark_file_->has_grown_elsewhere()) marks.add_stored(mark_file_->load());
}

const std::filesystem::path& PlayerData::settled_folder() {
    if (!folder_ || !slots) throw Error("there is no folder for the player's data");
    store_marks();
    slots->wait();
    return *folder_;
}

std::string PlayerData::export_all() {
    return export_data(story_, settled_folder());
}

std::size_t PlayerData::import_all(std::string_view bytes) {
    return import_data(story_, settled_folder(), bytes);
}

std::filesystem::path data_folder_of(const Story& story) {
    return sdl::user_folder(data_folder_name(story.id));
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
