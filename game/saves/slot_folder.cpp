#include "saves/slot_folder.hpp"

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view automatic_prefix = "auto-";

bool is_number(std::string_view name) {
    constexpr std::size_t most_digits = 9;
    return !name.empty() && name.size() <= most_digits &&
           std::ranges::all_of(name, [](char digit) { return is_ascii_digit(digit); });
}

}  // namespace

bool is_automatic_slot(std::string_view slot) {
    return slot.starts_with(automatic_prefix);
}

bool is_slot_name(std::string_view name) {
    return name == quick_slot || is_number(name.substr(is_automatic_slot(name) ? automatic_prefix.size() : 0));
}

std::vector<std::string> SlotFolder::slots() const {
    std::set<std::string> slots;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::end(entry); entry.increment(error)) {
        const fs::path name = entry->path().extension() == ".bak" ? entry->path().stem() : entry->path().filename();
        if (name.extension() == ".save" && !name.string().starts_with('.')) slots.insert(name.stem().string());
    }
    return {slots.begin(), slots.end()};
}

SlotFolder::Age SlotFolder::age_of(const std::string& slot) const {
    Age age{.written = modification_time(save(slot).path())};
    if (age.written == fs::file_time_type::min()) return {};
    try {
        age.time = summarise_save(save(slot).peek()).time;
    } catch (const NewerFileError&) {
        age.is_from_a_later_release = true;
    } catch (const Error&) {
        age.time = Seconds(std::chrono::file_clock::to_sys(age.written).time_since_epoch()).count();
    }
    return age;
}

bool SlotFolder::add(const std::string& slot, std::string_view sealed, std::string_view png) const {
    if (!slots_holding(sealed).empty()) return false;
    put(save(slot).exists() ? first_empty_number() : slot, sealed, png);
    return true;
}

std::string SlotFolder::keep_copy(const std::string& slot) const {
    std::string sealed;
    save(slot).read([&](const Unsealed& whole) { sealed = seal({save_kind.name, whole.format}, whole.body); });
    const std::vector<std::string> holders = slots_holding(sealed);
    if (const auto numbered = std::ranges::find_if(holders, is_number); numbered != holders.end()) return *numbered;
    std::string empty = first_empty_number();
    put(empty, sealed, read_if_there(thumbnail(slot)));
    return empty;
}

std::vector<std::string> SlotFolder::slots_holding(std::string_view sealed) const {
    std::vector<std::string> holders = slots();
    std::erase_if(holders, [&](const std::string& slot) {
        std::error_code ignored;
        const fs::path file = save(slot).path();
        return fs::file_size(file, ignored) != sealed.size() || read_file(file) != sealed;
    });
    return holders;
}

std::string SlotFolder::first_empty_number() const {
    std::size_t number = 1;
    while (save(std::to_string(number)).exists()) ++number;
    return std::to_string(number);
}

void SlotFolder::put(const std::string& slot, std::string_view sealed, std::string_view png) const {
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
    write_file(save(slot).path(), sealed);
    fs::remove(thumbnail(slot), ignored);
    if (!png.empty()) write_file(thumbnail(slot), png);
}

}  // namespace katari
