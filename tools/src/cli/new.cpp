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

std::string in_yaml_quotes(std::string_view text) {
    std::string quoted = "'";
    for (const char byte : printable(text)) quoted.append(byte == '\'' ? 2 : 1, byte == '\n' ? ' ' : byte);
    return quoted + '\'';
}

void copy_into(const fs::path& from, const fs::path& to, const std::string& name) {
    // Games that share an id share their saves, and many authors begin with the same folder name.
    std::random_device random;
    const std::string id = fmt::format("{}-{:08x}{:04x}", name, random(), random() % 0x10000);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
        if (entry.is_directory()) continue;
        const fs::path target = to / entry.path().lexically_relative(from);
        std::string bytes = read_file(entry.path());
        for (const auto& [key, value] : {std::pair<std::string_view, std::string>("\nid: ", id), {"\ntitle: ", name}}) {
            const std::size_t at = target.filename() == "story.yaml" ? bytes.find(key) : std::string::npos;
            if (at != std::string::npos)
                bytes.replace(at + key.size(), bytes.find('\n', at + 1) - at - key.size(), in_yaml_quotes(value));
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
