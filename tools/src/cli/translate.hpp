#pragma once

#include <filesystem>
#include <optional>

#include "cli/report.hpp"

namespace katari {

struct TranslateOptions {
    std::filesystem::path story;
    std::string language;
};

struct VoicesOptions {
    std::filesystem::path story;
    std::optional<std::filesystem::path> output;
    std::optional<std::string> language;
};

/// `katari translate`.
Status translate(const TranslateOptions& options);
/// `katari voices`.
Status voices(const VoicesOptions& options);

}  // namespace katari
