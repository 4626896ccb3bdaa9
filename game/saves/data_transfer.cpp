#include "saves/data_transfer.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files.hpp"

namespace katari {

void DataTransfer::export_file() {
    try {
        const std::string name = fmt::format("{} {:%Y-%m-%d %H.%M.%S}{}", safe_file_name(appearance_.story().title),
                                             local_time(seconds_since_1970()), export_extension);
        const ExportedData exported = data_.export_all();
        std::string notice = appearance_.phrase("Exported to {1}", data_.storage().export_file(name, exported.bytes));
        if (!exported.damaged.empty())
            notice += '\n' +
                      appearance_.phrase("Left out as damaged: {1}", fmt::to_string(fmt::join(exported.damaged, ", ")));
        announcer_.notify(std::move(notice));
    } catch (const Error& error) {
        announcer_.notify(appearance_.phrase("Nothing was exported: {1}", error.what()));
    }
}

std::optional<PendingImport> DataTransfer::open(const std::filesystem::path& file) {
    try {
        PendingImport pending{read_file(file)};
        pending.has_other_lasting_values = data_.has_other_lasting_values(pending.bytes);
        return pending;
    } catch (const Error& error) {
        announcer_.notify(appearance_.phrase("Nothing was imported: {1}", error.what()));
        return std::nullopt;
    }
}

void DataTransfer::merge(const PendingImport& pending, Side lasting, const std::function<void()>& reload) {
    try {
        const std::size_t saves_added = data_.import_all(pending.bytes, lasting);
        reload();
        imports_.push_back({saves_added, data_.storage().commit()});
    } catch (const Error& error) {
        announcer_.notify(appearance_.phrase("Nothing was imported: {1}", error.what()));
    }
}

void DataTransfer::report_finished_imports() {
    while (!imports_.empty() && imports_.front().kept.wait_for(Seconds{}) == std::future_status::ready) {
        Import finished = std::move(imports_.front());
        imports_.pop_front();
        std::string notice = appearance_.phrase("Imported. Saves added: {1}", std::to_string(finished.saves_added));
        if (finished.kept.get() != Storage::Failure::none)
            notice +=
                '\n' + appearance_.phrase("This browser is not keeping your saves. Export your data before you leave.");
        announcer_.notify(std::move(notice));
    }
}

}  // namespace katari
