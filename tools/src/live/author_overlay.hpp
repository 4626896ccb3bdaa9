#pragma once

#include <array>

#include "live/plain_page.hpp"
#include "window/player.hpp"

namespace katari {

/// What `play --watch` puts over the game: any faults; and on F3 the place in the source, the variables, the frame
/// times and a list of scenes to start at.
class AuthorOverlay final : public Overlay {
public:
    explicit AuthorOverlay(Player& player) : player_(player), page_(player.game().graphics().store) {}

    /// In place of the last.
    void show_faults(std::vector<Diagnostic> faults);
    /// The story has been replaced.
    void refresh() { stale_ = true; }

    bool handle(const Input& input) override;
    Seconds draw(PixelSize window, Seconds last_frame, DrawList& list) override;
    std::optional<PixelRect> text_field() const override { return open_ ? std::optional(filter_row_) : std::nullopt; }

private:
    bool handle(const KeyInput& key);
    bool handle(const PointerInput& pointer);
    std::vector<Index<Scene>> matching_scenes() const;
    void start_at(Index<Scene> scene);

    std::string place() const;
    void lay_out(PixelSize window);
    void write_variables();
    void write_scenes();

    Player& player_;
    PlainPage page_;
    std::vector<Diagnostic> faults_;
    bool open_ = false;
    std::string filter_;
    std::size_t chosen_ = 0;  ///< Among the scenes that match.
    PixelRect filter_row_;
    std::vector<std::pair<PixelRect, Index<Scene>>> scene_rows_;

    std::array<Seconds, 120> frame_times_{};
    std::size_t frames_ = 0;
    bool stale_ = true;
    PixelSize window_;
    std::uint64_t revision_ = 0;
    Clock clock_;
    Seconds laid_out_at_{};
};

}  // namespace katari
