#pragma once

#include "cli/report.hpp"
#include "window/player.hpp"

namespace katari {

struct PreviewOptions {
    std::string text;
    std::optional<std::filesystem::path> story;
    std::optional<float> width;
    std::optional<float> size;
    std::optional<std::filesystem::path> output;
    std::optional<double> at;
    std::optional<std::string> background;
    float scale = 1;
    bool json = false;
    PlayerOptions player;
};

/// `katari preview`.
Status preview(const PreviewOptions& options);

}  // namespace katari
