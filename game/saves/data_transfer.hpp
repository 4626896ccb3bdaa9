#pragma once

#include <deque>

#include "play/announcer.hpp"
#include "saves/player_data.hpp"

namespace katari {

/// An exported file that has been read and found whole.
struct PendingImport {
    std::string bytes;
    bool has_other_lasting_values = false;  ///< Than the player's, so they must say whose to keep.
};

/// Exports a player's data as one file, imports such a file, and tells the player how each went.
class DataTransfer {
public:
    /// All must outlive it.
    DataTransfer(const Appearance& appearance, PlayerData& data, Announcer& announcer)
        : appearance_(appearance), data_(data), announcer_(announcer) {}

    void export_file();
    /// Nothing if it cannot be imported; the player is told why.
    std::optional<PendingImport> open(const std::filesystem::path& file);
    /// Once it has been merged into the player's folder, `reload` is called to take in what has changed.
    void merge(const PendingImport& pending, Side lasting, const std::function<void()>& reload);

    /// Whether an import is waiting for a browser to keep it.
    bool is_importing() const { return !imports_.empty(); }
    /// Tells the player of each import that has finished since the last call.
    void report_finished_imports();

private:
    struct Import {
        std::size_t saves_added = 0;
        std::future<Storage::Failure> kept;
    };

    const Appearance& appearance_;
    PlayerData& data_;
    Announcer& announcer_;
    std::deque<Import> imports_;
};

}  // namespace katari
