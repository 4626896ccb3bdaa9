#include "script/asset_list.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

#include <fmt/format.h>

#include "base/language.hpp"
#include "base/parallel.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

}  // namespace

bool FileChecker::is_there(const std::string& path) const {
    const auto file = locate_asset(folder_, path);
    std::error_code ignored;
    return file && fs::is_regular_file(*file, ignored);
}

std::optional<Fault> FileChecker::find_fault(const std::string& path) {
    if (is_there(path)) return std::nullopt;
    if (path.empty() || locate_asset(folder_, path)) return explain_missing(path);
    return Fault{"outside-story", 0, fmt::format("{} is outside the story's folder", code_span(path)),
                 "Copy the file into the folder, and give its path from there."};
}

Fault FileChecker::explain_missing(const std::string& path) {
    constexpr std::size_t most_searched = 20'000;
    constexpr std::size_t most_suggestions = 100;
    if (explained_++ == 0) {
        for (const std::string& file : list_files(folder_, ".", most_searched)) present_.add(file);
    }
    Fault fault{"missing-file", 0, fmt::format("there is no file {}", code_span(path)),
                "Paths start from the story's folder."};
    if (const auto twin = present_.find(path)) {
        fault.hint = fmt::format("The file is spelt {}; letter case matters on many players' machines.",
                                 code_span(present_[*twin]));
    } else if (explained_ <= most_suggestions) {
        fault.hint = present_.suggest(path, fault.hint);
    }
    return fault;
}

void AssetList::add(Asset::Kind kind, std::string_view path, Node node, std::size_t at) {
    mentions_.push_back({kind, std::string(path), node, at});
}

void AssetList::add_listed(Asset::Kind kind, std::string_view path, Node node) {
    mentions_.push_back({kind, std::string(path), node, 0, true});
}

void AssetList::add(const Tag& tag, Node node, std::size_t at) {
    for (const Asset& file : files_named_by(tag)) add(file.kind, file.path, node, at);
    if (tag.kind == TagKind::language && !is_language_tag(tag.text())) {
        node.report({{"bad-argument", at, fmt::format("{} is not a language tag", code_span(tag.text())),
                      "Write one such as `ja` or `zh-Hant`."}});
    }
}

void AssetList::append(const AssetList& more) {
    mentions_.insert(mentions_.end(), more.mentions_.begin(), more.mentions_.end());
}

std::vector<Asset> AssetList::verify(const std::optional<fs::path>& folder) const {
    std::vector<Asset> assets;
    FileChecker files(folder.value_or(""));
    std::array<std::unordered_map<std::string_view, std::size_t>, 3> seen;
    std::vector<std::size_t> first_mentions;
    std::vector<std::size_t> file_of;
    for (const Mention& mention : mentions_) {
        const auto [entry, is_new] =
            seen.at(static_cast<std::size_t>(mention.kind)).try_emplace(mention.path, first_mentions.size());
        if (is_new) first_mentions.push_back(file_of.size());
        file_of.push_back(entry->second);
    }
    std::vector<char> is_missing(first_mentions.size());
    if (folder)
        parallel_for(is_missing.size(), [&](std::size_t nth) {
            const Mention& mention = mentions_[first_mentions[nth]];
            is_missing[nth] = static_cast<char>(!mention.is_listed && !files.is_there(mention.path));
        });

    std::map<std::size_t, std::optional<Fault>> faults;
    for (std::size_t nth = 0; nth < mentions_.size(); ++nth) {
        const auto& [kind, path, node, at, is_listed] = mentions_[nth];
        const std::size_t file = file_of[nth];
        const bool is_first = first_mentions[file] == nth;
        if (is_missing[file] == 0) {
            if (is_first) assets.push_back({kind, path, node.document().name(), node.position()});
        } else if (const auto& fault = is_first ? faults[file] = files.find_fault(path) : faults[file]) {
            node.report({*fault}, static_cast<std::ptrdiff_t>(at));
        }
    }
    return assets;
}

std::vector<std::string> list_files(const fs::path& folder, std::string_view subfolder, std::size_t most) {
    std::vector<std::string> files;
    std::error_code error;
    if (!fs::is_directory(folder / subfolder, error)) return files;
    const auto options =
        most == std::string::npos ? fs::directory_options::none : fs::directory_options::skip_permission_denied;
    const fs::path top = (folder / subfolder / "").lexically_normal();
    const std::string prefix = subfolder == "." ? "" : std::string(subfolder) + '/';
    const std::size_t top_length = top.generic_string().size();
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(top, options, error);
         !error && entry != fs::end(entry) && seen++ < most; entry.increment(error)) {
        std::error_code ignored;
        const std::string path = entry->path().generic_string();
        if (path[path.rfind('/') + 1] == '.') {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            files.push_back(prefix + path.substr(top_length));
        }
    }
    if (error && most == std::string::npos) {
        throw Error(fmt::format("cannot read all of {}: {}", (folder / subfolder).string(), error.message()));
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace katari
