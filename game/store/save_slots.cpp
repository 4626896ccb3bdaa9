#include "store/save_slots.hpp"

#include <algorithm>
#include <ctime>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "sdl/images.hpp"

namespace katari {

namespace fs = std::filesystem;

void SaveSlots::save(std::optional<std::string> slot, History history, Bitmap thumbnail) {
    std::packaged_task<Report()> job(
        [this, slot = std::move(slot), history = std::move(history), thumbnail = std::move(thumbnail)]() -> Report {
            try {
                fs::create_directories(folder_);
                const std::string name = slot ? *slot : oldest_automatic_slot();
                file(name).write(write_save(story_, history, std::time(nullptr)));
                // It is drawn at twice the size, since SDL does not smooth what it shrinks.
                const PixelSize half{std::max(1, thumbnail.width / 2), std::max(1, thumbnail.height / 2)};
                sdl::write_png(folder_ / (name + ".png"),
                               resample(thumbnail, to_rect({0, 0, thumbnail.width, thumbnail.height}), half));
                return {!slot};
            } catch (const std::exception& error) {
                return {!slot, error.what()};
            }
        });
    reports_.push_back(job.get_future());
    errands_.add(std::move(job));
}

SaveSlots::Age SaveSlots::age_of(const std::string& slot) const {
    std::error_code missing;
    Age age{.written = fs::last_write_time(file(slot).path(), missing)};
    if (missing) return age;
    try {
        age.second = summarise_save(file(slot).peek()).time;
    } catch (const NewerFileError&) {
        age.is_from_a_later_release = true;
    } catch (const Error&) {
        const auto written = std::chrono::file_clock::to_sys(age.written);
        age.second = std::chrono::floor<std::chrono::seconds>(written).time_since_epoch().count();
    }
    return age;
}

std::string SaveSlots::oldest_automatic_slot() const {
    std::vector<std::string> slots;
    for (std::size_t number = 1; number <= automatic_slots; ++number) slots.push_back(fmt::format("auto-{}", number));
    return std::ranges::min(slots, {}, [this](const std::string& slot) {
        const Age age = age_of(slot);
        return std::tuple(age.is_from_a_later_release, age.second, age.written);
    });
}

std::optional<SaveSlots::Report> SaveSlots::take_report() {
    if (reports_.empty() || reports_.front().wait_for(Seconds{}) != std::future_status::ready) return std::nullopt;
    Report report = reports_.front().get();
    reports_.pop_front();
    return report;
}

std::pair<LoadedSave, std::optional<std::string>> SaveSlots::load(const std::string& slot, const Memory& memory,
                                                                  const Translation& translation) {
    wait();
    LoadedSave loaded;
    auto notice =
        file(slot).read([&](std::string_view body) { loaded = read_save(story_, body, memory, translation); });
    return {std::move(loaded), std::move(notice)};
}

std::optional<SaveSlots::Preview> SaveSlots::preview(const std::string& slot) {
    if (!has(slot)) return std::nullopt;
    Preview preview;
    try {
        file(slot).read([&](std::string_view body) { preview.summary = summarise_save(body); });
    } catch (const Error& error) {
        preview.trouble = error.what();
    }
    return preview;
}

Bitmap SaveSlots::thumbnail(const std::string& slot) const {
    wait();
    try {
        return sdl::decode_image(folder_ / (slot + ".png"));
    } catch (const Error&) {
        return {};
    }
}

std::vector<std::string> SaveSlots::used() {
    wait();
    std::map<std::string, Age> ages;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::end(entry); entry.increment(error)) {
        const fs::path name = entry->path().extension() == ".bak" ? entry->path().stem() : entry->path().filename();
        if (name.extension() == ".save" && !name.string().starts_with('.')) ages.try_emplace(name.stem().string());
    }
    std::vector<std::string> slots;
    slots.reserve(ages.size());
    for (auto& [slot, age] : ages) age = age_of(slots.emplace_back(slot));
    std::ranges::sort(slots, std::greater(), [&](const std::string& slot) {
        const Age& age = ages.at(slot);
        return std::pair(age.second, age.written);
    });
    return slots;
}

}  // namespace katari
