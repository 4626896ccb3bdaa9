#include "saves/player_data.hpp"

#include "saves/data_merge.hpp"

namespace katari {
namespace {

std::optional<std::filesystem::path> within(const std::optional<std::filesystem::path>& folder, const char* name) {
    return folder ? std::optional(*folder / name) : std::nullopt;
}

}  // namespace

PlayerData::PlayerData(const Story& story, std::optional<std::filesystem::path> folder,
                       const std::vector<std::string>& overrides, Thumbnails shell_thumbnails,
                       std::shared_ptr<Storage> storage)
    : story_(story),
      folder_(std::move(folder)),
      storage_(std::move(storage)),
      mark_file_(within(folder_, data_file::read_marks)),
      thumbnails(shell_thumbnails),
      settings(within(folder_, data_file::settings), overrides),
      progress(story, within(folder_, data_file::progress)),
      marks(story, mark_file_ ? mark_file_->load() : std::vector<ReadMark>{}) {
    if (folder_) slots.emplace(story, *folder_ / data_file::saves, *storage_, thumbnails);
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

ExportedData PlayerData::export_all() {
    return export_data(story_, settled_folder());
}

bool PlayerData::has_other_lasting_values(std::string_view bytes) {
    return lasting_values_differ(story_, settled_folder(), bytes);
}

std::size_t PlayerData::import_all(std::string_view bytes, Side lasting) {
    return import_data(story_, settled_folder(), bytes, lasting);
}

std::optional<std::string> PlayerData::take_warnings() {
    std::optional<std::string> warnings;
    for (const auto& each :
         {settings.take_warning(), progress.take_warning(), mark_file_ ? mark_file_->take_warning() : std::nullopt}) {
        if (each) warnings = warnings ? *warnings + '\n' + *each : *each;
    }
    return warnings;
}

}  // namespace katari
