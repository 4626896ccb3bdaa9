#include "script/asset_list.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/language.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

}  // namespace

std::optional<Fault> FileChecker::find_fault(const std::string& path) {
    const auto file = locate_asset(folder_, path);
    if (!file && !path.empty()) {
        return Fault{"outside-story", 0, fmt::format("{} is outside the story's folder", code_span(path)),
                     "Copy the file into the folder, and give its path from there."};
    }
    std::error_code ignored;
    return file && fs::is_regular_file(*file, ignored) ? std::nullopt : std::optional(explain_missing(path));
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
    std::map<std::pair<Asset::Kind, std::string_view>, std::optional<Fault>> verdicts;
    for (const auto& [kind, path, node, at] : mentions_) {
        const auto [verdict, is_new] = verdicts.try_emplace({kind, path});
        if (is_new && folder) verdict->second = files.find_fault(path);
        if (is_new && !verdict->second) assets.push_back({kind, path, node.document().name(), node.position()});
        if (const auto& fault = verdict->second) node.report({*fault}, static_cast<std::ptrdiff_t>(at));
    }
    return assets;
}

std::vector<std::string> list_files(const fs::path& folder, std::string_view subfolder, std::size_t most) {
    std::vector<std::string> files;
    std::error_code error;
    if (!fs::is_directory(folder / subfolder, error)) return files;
    const auto options =
        most == std::string::npos ? fs::directory_options::none : fs::directory_options::skip_permission_denied;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(folder / subfolder, options, error);
         !error && entry != fs::end(entry) && seen++ < most; entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            files.push_back(entry->path().lexically_relative(folder).lexically_normal().generic_string());
        }
    }
    if (error && most == std::string::npos) {
        throw Error(fmt::format("cannot read all of {}: {}", (folder / subfolder).string(), error.message()));
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace katari
