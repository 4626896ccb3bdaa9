#include "saves/data_export.hpp"

#include <map>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "play/progress.hpp"
#include "save/json_values.hpp"
#include "saves/slot_folder.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

constexpr StoredKind export_kind{"data"};

/// The file, or else its backup. Nothing if neither is whole, since one bad file must not spoil the export.
std::optional<std::string> read_whole(const fs::path& folder, const std::string& name) {
    for (const std::string& candidate : {name, name + ".bak"}) {
        try {
            std::string bytes = read_file(folder / candidate);
            check_data_file(name, bytes);
            return bytes;
        } catch (const NewerFileError&) {
            throw;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

std::map<std::string, std::string_view> split_files(const Story& story, std::string_view body) {
    std::map<std::string, std::string_view> files;
    const std::string_view index = body.substr(0, body.find('\n'));
    std::string_view rest = body.substr(std::min(index.size() + 1, body.size()));
    read_json(index, "the file", [&](const StoredJson& stored) {
        refuse_unknown_keys(stored, {"story", "files"});
        if (const std::string id = stored.at("story"); id != story.id)
            throw Error(fmt::format("this file is from the story {}, not {}", code_span(id), code_span(story.id)));
        for (const StoredJson& file : stored.at("files")) {
            const std::size_t size = file.at(1);
            if (size > rest.size()) throw Error("the file is damaged");
            files[file.at(0)] = rest.substr(0, size);
            rest.remove_prefix(size);
        }
    });
    for (const auto& [name, contents] : files) check_data_file(name, contents);
    return files;
}

std::map<std::string, Value> lasting_values_in(std::string_view sealed) {
    std::map<std::string, Value> values;
    read_json(unseal(progress_kind, sealed, data_file::progress).body, data_file::progress,
              [&](const StoredJson& stored) { values = ProgressRecord::from(stored).lasting; });
    return values;
}

/// Each import has a copy of its own, so that a second one cannot replace what the first put aside.
void put_progress_aside(const fs::path& folder) {
    const auto progress = read_whole(folder, data_file::progress);
    if (!progress) return;
    const auto copy = [&](std::size_t number) { return folder / fmt::format("progress.before-import-{}", number); };
    std::size_t number = 1;
    while (fs::exists(copy(number))) ++number;
    write_file(copy(number), *progress);
}

}  // namespace

ExportedData export_data(const Story& story, const fs::path& folder) {
    std::vector<std::string> names{data_file::settings, data_file::progress, data_file::read_marks};
    for (const std::string& slot : SlotFolder(folder / data_file::saves).slots()) {
        for (const char* extension : {"save", "png"})
            names.push_back(fmt::format("{}/{}.{}", data_file::saves, slot, extension));
    }
    StoredJson index = StoredJson::array();
    std::string contents;
    ExportedData exported;
    for (const std::string& name : names) {
        const auto bytes = read_whole(folder, name);
        if (!bytes && fs::exists(folder / name)) exported.damaged.push_back(name);
        if (!bytes) continue;
        index.push_back(StoredJson::array({name, bytes->size()}));
        contents += *bytes;
    }
    exported.bytes = seal(export_kind, StoredJson{{"story", story.id}, {"files", index}}.dump() + '\n' + contents);
    if (exported.bytes.size() > limits::file_bytes)
        throw Error(fmt::format("the data is larger than the limit of {} MiB", limits::file_bytes >> 20));
    return exported;
}

bool lasting_values_differ(const Story& story, const fs::path& folder, std::string_view bytes) {
    const auto files = split_files(story, unseal(export_kind, bytes, "the file").body);
    const auto ours = read_whole(folder, data_file::progress);
    if (!ours || !files.contains(data_file::progress)) return false;
    const auto theirs = lasting_values_in(files.at(data_file::progress));
    return std::ranges::any_of(lasting_values_in(*ours), [&](const auto& our) {
        const auto their = theirs.find(our.first);
        return their != theirs.end() && their->second != our.second;
    });
}

std::size_t import_data(const Story& story, const fs::path& folder, std::string_view bytes, Side lasting) {
    const auto files = split_files(story, unseal(export_kind, bytes, "the file").body);
    if (lasting == Side::theirs && lasting_values_differ(story, folder, bytes)) put_progress_aside(folder);

    // Saves whose own slots are empty go first, so that none loses its slot to one that had to move.
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const auto& [name, contents] : files) names.push_back(name);
    std::stable_partition(names.begin(), names.end(),
                          [&](const std::string& name) { return !fs::exists(folder / name); });

    std::size_t saves = 0;
    for (const std::string& name : names) {
        const auto thumbnail = files.find(fs::path(name).replace_extension(".png").generic_string());
        const IncomingFile incoming{.name = name,
                                    .bytes = files.at(name),
                                    .thumbnail = thumbnail != files.end() ? thumbnail->second : "",
                                    .winner = name == data_file::progress ? lasting : Side::theirs};
        if (merge_data_file(folder, incoming)) ++saves;
    }
    return saves;
}

}  // namespace katari
