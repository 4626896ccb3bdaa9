#include "saves/data_merge.hpp"

#include <set>

#include "base/files.hpp"
#include "play/progress.hpp"
#include "save/json_file.hpp"
#include "saves/read_mark_file.hpp"
#include "saves/slot_folder.hpp"
#include "settings/settings_file.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// The slot of `saves/SLOT.extension`; empty for any other name.
std::string slot_of(std::string_view name, std::string_view extension) {
    const std::string lead = std::string(data_file::saves) + '/';
    if (!name.starts_with(lead) || !name.ends_with(extension) || name.size() < lead.size() + extension.size())
        return {};
    const std::string_view slot = name.substr(lead.size(), name.size() - lead.size() - extension.size());
    return is_slot_name(slot) ? std::string(slot) : "";
}

StoredKind kind_of(std::string_view name) {
    return name == data_file::settings ? settings_kind : progress_kind;
}

StoredJson parse_sealed(std::string_view name, std::string_view bytes) {
    StoredJson parsed;
    read_json(unseal(kind_of(name), bytes, name).body, name, [&](const StoredJson& stored) {
        if (name == data_file::settings) {
            SettingsRecord::from(stored);
        } else {
            ProgressRecord::from(stored);
        }
        parsed = stored;
    });
    return parsed;
}

/// Both files are an object of tables. An entry is theirs if they have changed it, and endings are only ever added.
void merge_tables(const StoredJson& base, const StoredJson& theirs, Side winner, StoredJson& ours) {
    for (const auto& [table, entries] : theirs.items()) {
        if (table == "endings") {
            auto names = ours.value(table, std::set<std::string>());
            names.merge(entries.get<std::set<std::string>>());
            ours[table] = names;
        } else if (entries.is_object()) {
            const StoredJson earlier = base.value(table, StoredJson::object());
            if (!ours[table].is_object()) ours[table] = StoredJson::object();
            for (const auto& [key, value] : entries.items()) {
                if (winner == Side::ours && ours[table].contains(key)) continue;
                if (!earlier.contains(key) || earlier[key] != value) ours[table][key] = value;
            }
        }
    }
}

void merge_json_file(const fs::path& folder, const IncomingFile& theirs) {
    const StoredFile file(folder / theirs.name, kind_of(theirs.name));
    const StoredJson incoming = parse_sealed(theirs.name, theirs.bytes);
    StoredJson ours = incoming;
    read_json_file(file, theirs.name, [&](const StoredJson& stored) {
        StoredJson merged = stored;
        merge_tables(theirs.base ? parse_sealed(theirs.name, *theirs.base) : StoredJson::object(), incoming,
                     theirs.winner, merged);
        ours = std::move(merged);
    });
    if (const auto error = write_json_file(file, ours)) throw Error(*error);
}

void merge_read_marks(const fs::path& folder, const IncomingFile& theirs) {
    ReadMarkFile file(folder / data_file::read_marks);
    std::set<std::pair<std::uint64_t, std::uint64_t>> known;
    for (const ReadMark& mark : file.load()) known.emplace(mark.id, mark.words);
    std::vector<ReadMark> marks = parse_read_marks(theirs.bytes, theirs.name);
    std::erase_if(marks, [&](const ReadMark& mark) { return !known.emplace(mark.id, mark.words).second; });
    if (!file.append(marks)) throw Error(file.take_warning().value_or(""));
}

}  // namespace

void check_data_file(std::string_view name, std::string_view bytes) {
    if (name == data_file::settings || name == data_file::progress) {
        parse_sealed(name, bytes);
    } else if (name == data_file::read_marks) {
        parse_read_marks(bytes, name);
    } else if (!slot_of(name, ".save").empty()) {
        summarise_save(unseal(save_kind, bytes, name).body);
    } else if (slot_of(name, ".png").empty()) {
        throw Error("a player's data has no file such as " + code_span(name));
    }
}

bool merge_data_file(const fs::path& folder, const IncomingFile& theirs) {
    if (theirs.name == data_file::settings || theirs.name == data_file::progress) merge_json_file(folder, theirs);
    if (theirs.name == data_file::read_marks) merge_read_marks(folder, theirs);
    const std::string slot = slot_of(theirs.name, ".save");
    return !slot.empty() && SlotFolder(folder / data_file::saves).add(slot, theirs.bytes, theirs.thumbnail);
}

}  // namespace katari
