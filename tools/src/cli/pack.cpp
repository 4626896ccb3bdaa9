#include "cli/pack.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files.hpp"
#include "base/unicode.hpp"
#include "cli/check.hpp"
#include "cli/content.hpp"
#include "compiled/compiled_story.hpp"
#include "job/interruption.hpp"
#include "pack/add_player.hpp"
#include "pack/windows_names.hpp"
#include "pack/zip.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// The file in a pack that lists all its files, so that a later `pack` can tell whether it is safe to replace.
constexpr const char* list_name = "contents.txt";
constexpr const char* marker_name = "game/pack.json";

/// The folder of the prebuilt player for `target`. It must read the pack format that this version writes.
fs::path find_runtime(const std::string& target) {
    fs::path runtime = content_folder() / "runtimes" / target;
    const bool is_there = fs::is_directory(runtime);
    if (is_there && read_if_there(runtime / runtime_format_file) == std::string(pack_format()) + '\n') return runtime;
    throw Error(
        fmt::format("this installation {}; to {} it, run this in Katari's source folder: "
                    "tools/build-runtime {} --prefix \"{}\"",
                    is_there ? "has another version's player for " + target : "has no player for " + target,
                    is_there ? "replace" : "add", target, content_folder().parent_path().parent_path().string()));
}

/// The loader takes all that is in these folders as part of the story, so the next pack would hold this one.
void refuse_to_pack_into(const Story& story, const fs::path& folder) {
    const fs::path within = folder.lexically_relative(story.files->folder());
    for (const char* gathered : {"fonts", "licences", "locales", "scenes", "voice"}) {
        if (!within.empty() && *within.begin() == gathered)
            throw Error(fmt::format("a pack cannot go in the story's {}/; name another folder", gathered));
    }
}

std::vector<std::string> files_in(const fs::path& folder) {
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory()) files.push_back(entry.path().lexically_relative(folder).generic_string());
    }
    return files;
}

/// Throws unless all the `files` of the folder or zip `pack` came from an earlier pack, whose contents.txt is `list`.
/// `prefix` is the folder within a zip that they are under.
void refuse_foreign_files(const fs::path& pack, const std::vector<std::string>& files, const std::string& list,
                          const std::string& prefix = "") {
    std::set<std::string> packed;
    for (std::size_t start = 0, end = 0; (end = list.find('\n', start)) != std::string::npos; start = end + 1)
        packed.insert(prefix + list.substr(start, end - start));
    for (const std::string& file : files) {
        if (!packed.contains(file) || !packed.contains(prefix + marker_name))
            throw Error(fmt::format("{} holds {}, which is not from an earlier pack; move that, or name another folder",
                                    pack.string(), file));
    }
}

void refuse_to_replace_folder(const fs::path& folder) {
    if (!fs::exists(folder)) return;
    if (!fs::is_directory(folder)) throw Error(folder.string() + " is a file, and not a folder");
    refuse_foreign_files(folder, files_in(folder), fs::exists(folder / list_name) ? read_file(folder / list_name) : "");
    const fs::path within = fs::current_path().lexically_relative(folder);
    if (!within.empty() && *within.begin() != "..")
        throw Error("a pack replaces its folder, so it cannot go in the one that you are in; name another");
}

void refuse_to_replace_zip(const fs::path& zip, const std::string& top) {
    if (!fs::exists(zip)) return;
    const std::vector<std::string> files = list_zip(zip);
    if (files.empty()) throw Error(zip.string() + " is not from an earlier pack; move it, or name another folder");
    const std::string prefix = std::ranges::count(files, top + list_name) > 0 ? top : "";
    refuse_foreign_files(zip, files, read_from_zip(zip, prefix + list_name), prefix);
}

/// Writes the folder's contents.txt, and gives the files that it lists.
std::vector<std::string> write_contents_list(const fs::path& folder) {
    std::vector<std::string> files = files_in(folder);
    files.emplace_back(list_name);
    std::ranges::sort(files);
    write_file(folder / list_name, fmt::format("{}\n", fmt::join(files, "\n")));
    return files;
}

}  // namespace

Status pack(const PackOptions& options) {
    const LoadedStory loaded = load_story(options.story);
    std::vector<Diagnostic> faults = find_every_fault(loaded);
    if (!loaded.story.has_own_id) {
        faults.push_back(
            {.code = "missing-key",
             .file = loaded.story.main_file,
             .position = {1, 1},
             .message = "a story needs an `id` to be packed",
             .hint = fmt::format("Add `id: {}`, and never change it: it names the folder of players' saves.",
                                 loaded.story.id)});
    }
    if (options.target == "windows") append(faults, find_names_that_windows_refuses(loaded.story.assets));
    if (report_errors(faults, *loaded.story.files)) return Status::faulty;
    for (Diagnostic& fault : faults) {
        if (fault.code == "unreachable")
            fault.hint += " It is packed all the same, so anyone who has the game can read it.";
    }
    std::fputs(format_for_terminal(faults).c_str(), stderr);

    const fs::path runtime = find_runtime(options.target);
    fs::path folder = fs::weakly_canonical(fs::absolute(options.output));
    if (!folder.has_filename()) folder = folder.parent_path();
    refuse_to_pack_into(loaded.story, folder);
    refuse_to_replace_folder(folder);
    const fs::path zip = folder.string() + ".zip";
    // itch.io wants index.html at the top of a zip; anyone else wants one folder.
    const std::string top = folder.filename().string() + '/';
    refuse_to_replace_zip(zip, top);
    fs::create_directories(folder.parent_path());
    {
        // All is made in a draft folder and renamed into place, so a failure or Ctrl+C leaves the last pack whole.
        const DeferredInterruption deferred;
        ProgressBar progress;
        const DraftFolder drafts(folder);
        const fs::path draft = drafts.path() / "new";
        add_player(loaded.story, write_game_folder(loaded, draft, progress), runtime, draft);
        write_zip(drafts.path() / "zip", draft, write_contents_list(draft), options.target == "web" ? "" : top,
                  progress);
        if (fs::exists(folder)) rename_file(folder, drafts.path() / "old");
        rename_file(draft, folder);
        rename_file(drafts.path() / "zip", zip);
    }
    print(printable(fmt::format("{}\n{} ({:.1f} MB)\n", folder.string(), zip.string(),
                                static_cast<double>(fs::file_size(zip)) / 1e6)));
    return Status::success;
}

}  // namespace katari
