#include "saves/save_slots.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/files.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t automatic_slots = 3;

std::string automatic_slot(std::size_t number) {
    return fmt::format("auto-{}", number);
}

fs::file_time_type time_written(const StoredFile& file) {
    return modification_time(file.path());
}

template <class Result>
bool is_ready(const std::future<Result>& future) {
    return future.wait_for(Seconds{}) == std::future_status::ready;
}

}  // namespace

SaveSlots::SaveSlots(const Story& story, fs::path folder, Storage& storage, Thumbnails thumbnails)
    : story_(story), folder_(std::move(folder)), storage_(storage), thumbnails_(thumbnails), writer_(story) {
    known_[quick_slot] = time_written(folder_.save(quick_slot));
    for (std::size_t number = 1; number <= automatic_slots || folder_.save(automatic_slot(number)).exists(); ++number)
        known_[automatic_slot(number)] = time_written(folder_.save(automatic_slot(number)));
}

void SaveSlots::save(std::optional<std::string> slot, History history, Bitmap thumbnail) {
    std::packaged_task<Report()> job(
        [this, slot = std::move(slot), history = std::move(history), thumbnail = std::move(thumbnail)]() -> Report {
            try {
                write(slot, history, thumbnail);
                return {!slot};
            } catch (const std::exception& error) {
                return {!slot, error.what()};
            }
        });
    std::future<Report> written = job.get_future();
    queue_.add(std::move(job));
    // Only a browser has anything to commit, and there the job has run by now.
    pending_.push_back({std::move(written), storage_.commit()});
}

void SaveSlots::move_to_next_automatic_slot() {
    queue_.add([this] { automatic_slot_.reset(); });
}

void SaveSlots::write(const std::optional<std::string>& slot, const History& history, const Bitmap& thumbnail) {
    std::error_code error;
    fs::create_directories(folder_.path(), error);
    if (error) throw Error(fmt::format("cannot make {}: {}", folder_.path().string(), error.message()));

    const bool takes_another_slot = !slot && (!automatic_slot_ || is_from_another_game(*automatic_slot_));
    if (takes_another_slot) {
        automatic_slot_ = next_automatic_slot();
        remove_abandoned_drafts(folder_.path());
    }
    const std::string name = slot ? *slot : automatic_slot_.value();
    if (name == quick_slot && is_from_another_game(name)) folder_.keep_copy(name);
    folder_.save(name).write(writer_.write(history, seconds_since_1970()));
    if (name == quick_slot || !slot) known_[name] = time_written(folder_.save(name));

    // A save is whole without its thumbnail, so no failure here is the save's.
    if (takes_another_slot || thumbnail.width > 0) fs::remove(folder_.thumbnail(name), error);
    if (thumbnail.width == 0) return;
    try {
        // It is drawn at twice the size, since the renderer does not smooth what it shrinks.
        const PixelSize half{std::max(1, thumbnail.width / 2), std::max(1, thumbnail.height / 2)};
        thumbnails_.write(folder_.thumbnail(name),
                          resample(thumbnail, to_rect({0, 0, thumbnail.width, thumbnail.height}), half));
    } catch (const Error&) {
        fs::remove(folder_.thumbnail(name), error);
    }
}

/// Whether another window or tab has written it while this game has been running.
bool SaveSlots::is_from_another_game(const std::string& slot) const {
    const auto known = known_.find(slot);
    return folder_.save(slot).exists() && (known == known_.end() || known->second != time_written(folder_.save(slot)));
}

/// The oldest that is this game's to replace. If another has taken them all, there is one more.
std::string SaveSlots::next_automatic_slot() const {
    std::optional<std::pair<std::string, SlotFolder::Age>> oldest;
    for (std::size_t number = 1;; ++number) {
        const std::string slot = automatic_slot(number);
        if (!folder_.save(slot).exists()) return number > automatic_slots && oldest ? oldest->first : slot;
        const SlotFolder::Age age = folder_.age_of(slot);
        if (age.is_from_a_later_release || is_from_another_game(slot)) continue;
        if (!oldest || std::pair(age.time, age.written) < std::pair(oldest->second.time, oldest->second.written))
            oldest = {slot, age};
    }
}

std::optional<SaveSlots::Report> SaveSlots::take_report() {
    if (pending_.empty() || !is_ready(pending_.front().written) || !is_ready(pending_.front().kept))
        return std::nullopt;
    Report report = pending_.front().written.get();
    report.failure = pending_.front().kept.get();
    pending_.pop_front();
    return report;
}

std::pair<LoadedSave, std::optional<std::string>> SaveSlots::load(const std::string& slot,
                                                                  const ReplayOptions& options) {
    wait();
    LoadedSave loaded;
    auto notice = folder_.save(slot).read([&](const Unsealed& save) { loaded = read_save(story_, save, options); });
    return {std::move(loaded), std::move(notice)};
}

std::string SaveSlots::keep(const std::string& slot) const {
    wait();
    return slot == quick_slot || is_automatic_slot(slot) ? folder_.keep_copy(slot) : slot;
}

bool SaveSlots::has(const std::string& slot) const {
    wait();
    return folder_.save(slot).exists();
}

std::optional<SaveSlots::Preview> SaveSlots::preview(const std::string& slot) const {
    if (!has(slot)) return std::nullopt;
    Preview preview;
    try {
        folder_.save(slot).read([&](const Unsealed& save) { preview.summary = summarise_save(save.body); });
    } catch (const Error& error) {
        preview.error = error.what();
    }
    return preview;
}

Bitmap SaveSlots::thumbnail(const std::string& slot) const {
    wait();
    try {
        return thumbnails_.read(folder_.thumbnail(slot));
    } catch (const Error&) {
        return {};
    }
}

std::vector<std::string> SaveSlots::used() const {
    wait();
    std::vector<std::string> slots = folder_.slots();
    std::map<std::string, SlotFolder::Age> ages;
    for (const std::string& slot : slots) ages[slot] = folder_.age_of(slot);
    std::ranges::sort(slots, std::greater(), [&](const std::string& slot) {
        const SlotFolder::Age& age = ages.at(slot);
        return std::pair(age.time, age.written);
    });
    return slots;
}

}  // namespace katari
