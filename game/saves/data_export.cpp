#include "saves/data_export.hpp"

#include <map>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "save/json_values.hpp"
#include "saves/data_merge.hpp"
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
    return files;
}

}  // namespace

std::string export_data(const Story& story, const fs::path& folder) {
    std::vector<std::string> names{data_file::settings, data_file::progress, data_file::read_marks};
    for (const std::string& slot : SlotFolder(folder / data_file::saves).slots()) {
        for (const char* extension : {"save", "png"})
            names.push_back(fmt::format("{}/{}.{}", data_file::saves, slot, extension));
    }
    StoredJson index = StoredJson::array();
    std::string contents;
    for (const std::string& name : names) {
        const auto bytes = read_whole(folder, name);
        if (!bytes) continue;
        index.push_back(StoredJson::array({name, bytes->size()}));
        contents += *bytes;
    }
    std::string sealed = seal(export_kind, StoredJson{{"story", story.id}, {"files", index}}.dump() + '\n' + contents);
    if (sealed.size() > limits::file_bytes)
        throw Error(fmt::format("the data is larger than the limit of {} MiB", limits::file_bytes >> 20));
    return sealed;
}

std::size_t import_data(const Story& story, const fs::path& folder, std::string_view bytes) {
    const auto files = split_files(story, unseal(export_kind, bytes, "the file").body);
    for (const auto& [name, contents] : files) check_data_file(name, contents);

    // Saves whose own slots are empty go first, so that none loses its slot to one that had to move.
    std::vector<std::string> names;
    for (const auto& [name, contents] : files) names.push_back(name);
    std::ranges::stable_partition(names, [&](const std::string& name) { return !fs::exists(folder / name); });

    // The import's `lasting` values replace the player's, so those stay to be found.
    if (const std::string progress = read_if_there(folder / data_file::progress); !progress.empty())
        write_file(folder / "progress.before-import", progress);
    std::size_t saves = 0;
    for (const std::string& name : names) {
        const auto thumbnail = files.find(fs::path(name).replace_extension(".png").generic_string());
        if (merge_data_file(folder, {name, files.at(name), thumbnail != files.end() ? thumbnail->second : ""})) ++saves;
    }
    return saves;
}

}  // namespace katari
