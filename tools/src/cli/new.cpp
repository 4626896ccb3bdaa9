#include "cli/new.hpp"

#include <random>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/unicode.hpp"
#include "cli/content.hpp"
#include "job/interruption.hpp"
#include "settings/settings.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// As a single-quoted YAML scalar on one line.
std::string in_yaml_quotes(std::string_view text) {
    std::string quoted = "'";
    for (const char byte : printable(text)) quoted.append(byte == '\'' ? 2 : 1, byte == '\n' ? ' ' : byte);
    return quoted + '\'';
}

/// Replaces the value of the top-level `key`, if `yaml` has it.
void replace_value(std::string& yaml, std::string_view key, std::string_view value) {
    const std::string opener = fmt::format("\n{}: ", key);
    const std::size_t at = yaml.find(opener);
    if (at == std::string::npos) return;
    const std::size_t start = at + opener.size();
    yaml.replace(start, yaml.find('\n', start) - start, in_yaml_quotes(value));
}

/// Copies a folder. Any story.yaml in it gets `name` as its title, and a new id.
void copy_into(const fs::path& from, const fs::path& to, const std::string& name) {
    // Games that share an id share their saves, and many authors begin with the same folder name.
    std::random_device random;
    const std::string id = fmt::format("{}-{:08x}{:04x}", name, random(), random() % 0x10000);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        if (entry.is_directory()) continue;
        const fs::path target = to / entry.path().lexically_relative(from);
        std::string bytes = read_file(entry.path());
        if (target.filename() == "story.yaml") {
            replace_value(bytes, "id", id);
            replace_value(bytes, "title", name);
        }
        fs::create_directories(target.parent_path());
        write_file(target, bytes);
    }
}

}  // namespace

Status new_story(const NewOptions& options) {
    if (options.folder.empty()) throw UsageError("the folder needs a name");
    const fs::path folder = fs::absolute(options.folder);
    std::error_code error;
    if (fs::exists(folder, error) && (!fs::is_directory(folder) || !fs::is_empty(folder)))
        throw Error(fmt::format("{} is there already, and is not an empty folder", options.folder.string()));
    if (fs::create_directories(folder, error); error)
        throw Error(fmt::format("cannot make {}: {}", options.folder.string(), error.message()));
    const DeferredInterruption deferred;
    const std::string name = fs::canonical(folder).filename().string();
    copy_into(content_folder() / "template", folder, name);
    copy_into(content_folder() / "schema", folder / ".katari", name);
    print(printable(fmt::format("Made {0}. Open its story.yaml, and run:\n  katari play --watch \"{0}\"\n",
                                options.folder.string())));
    return Status::success;
}

}  // namespace katari
