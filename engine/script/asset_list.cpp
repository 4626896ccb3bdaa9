#include "script/asset_list.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include <fmt/format.h>

#include "base/language.hpp"
#include "base/parallel.hpp"
#include "story/assets.hpp"

namespace katari {

std::optional<Fault> FileChecker::find_fault(const std::string& path) {
    switch (files_.status(path)) {
        case Files::Status::present: return std::nullopt;
        case Files::Status::missing: return explain_missing(path);
        case Files::Status::outside: break;
    }
    return Fault{"outside-story", 0, fmt::format("{} is outside the story's folder", code_span(path)),
                 "Copy the file into the folder, and give its path from there."};
}

Fault FileChecker::explain_missing(const std::string& path) {
    constexpr std::size_t most_searched = 20'000;
    constexpr std::size_t most_suggestions = 100;
    if (explained_++ == 0) {
        for (const std::string& file : files_.list(".", most_searched)) present_.add(file);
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
    if (tag.kind == TagKind::font) {
        for (std::string& name : split_list(tag.text())) {
            if (!is_font_file(name)) font_families_.insert(std::move(name));
        }
    }
    if (tag.kind == TagKind::language && !is_language_tag(tag.text())) {
        node.report({{"bad-argument", at, fmt::format("{} is not a language tag", code_span(tag.text())),
                      "Write one such as `ja` or `zh-Hant`."}});
    }
}

void AssetList::append(const AssetList& more) {
    mentions_.insert(mentions_.end(), more.mentions_.begin(), more.mentions_.end());
    font_families_.insert(more.font_families_.begin(), more.font_families_.end());
}

std::vector<Asset> AssetList::verify(const Files& files) const {
    // A file may be named thousands of times, and is looked for once.
    std::map<Asset::Kind, std::unordered_map<std::string_view, std::size_t>> numbers;
    std::vector<const Mention*> first_mentions;
    std::vector<std::size_t> file_of_mention;
    for (const Mention& mention : mentions_) {
        const auto [entry, is_new] = numbers[mention.kind].try_emplace(mention.path, first_mentions.size());
        if (is_new) first_mentions.push_back(&mention);
        file_of_mention.push_back(entry->second);
    }
    std::vector<Files::Status> statuses(first_mentions.size(), Files::Status::present);
    parallel_for(statuses.size(), [&](std::size_t file) {
        if (!first_mentions[file]->is_listed) statuses[file] = files.status(first_mentions[file]->path);
    });

    std::vector<Asset> assets;
    FileChecker checker(files);
    std::map<std::size_t, std::optional<Fault>> faults;
    for (std::size_t nth = 0; nth < mentions_.size(); ++nth) {
        const auto& [kind, path, node, at, is_listed] = mentions_[nth];
        const std::size_t file = file_of_mention[nth];
        const bool is_first = first_mentions[file] == &mentions_[nth];
        if (statuses[file] == Files::Status::present) {
            if (is_first) assets.push_back({kind, path, node.document().name(), node.position()});
            continue;
        }
        if (is_first) faults[file] = checker.find_fault(path);
        if (const std::optional<Fault>& fault = faults[file]) node.report({*fault}, static_cast<std::ptrdiff_t>(at));
    }
    return assets;
}

}  // namespace katari
