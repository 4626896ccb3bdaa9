#pragma once

#include <span>
#include <vector>

#include "base/bytes.hpp"

/// RIFF, the container of WebP and WAV files: a form's name, and then named chunks.
namespace katari {

struct RiffChunk {
    std::string_view name;
    std::string_view data;
};

inline bool is_riff(std::string_view bytes, std::string_view form) {
    return bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == form;
}

/// A chunk that claims more than the file holds is cut short.
inline std::vector<RiffChunk> read_riff(std::string_view bytes) {
    std::vector<RiffChunk> chunks;
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view data = bytes.substr(at + 8, number_at(bytes, at + 4, 4, ByteOrder::little));
        chunks.push_back({bytes.substr(at, 4), data});
        at += 8 + data.size() + data.size() % 2;
    }
    return chunks;
}

inline std::string write_riff(std::string_view form, std::span<const RiffChunk> chunks) {
    std::string bytes = "RIFFsize" + std::string(form);
    for (const auto& [name, data] : chunks) {
        bytes.append(name).append(to_bytes(data.size(), 4, ByteOrder::little)).append(data);
        bytes.append(data.size() % 2, '\0');
    }
    return bytes.replace(4, 4, to_bytes(bytes.size() - 8, 4, ByteOrder::little));
}

}  // namespace katari
