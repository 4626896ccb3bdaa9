#include "stage/sound_board.hpp"

#include "base/hash.hpp"
#include "sound/sound_file.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

/// Each cue has a lane of its own before this one, one sound wide, so that none can pile up.
constexpr int effects_lane = all_cues.size();
constexpr std::size_t effects_at_once = 8;
constexpr std::size_t most_bytes_kept = 64 << 20;

}  // namespace

std::optional<Playback> SoundBoard::sound_of(const Event& event) {
    if (const auto* sounded = std::get_if<event::CueSounded>(&event)) return cue(*sounded);
    if (const auto* sound = std::get_if<event::SoundPlayed>(&event)) {
        return Playback{.clip = file(sound->file), .lane = effects_lane, .lane_width = effects_at_once};
    }
    return std::nullopt;
}

Playback SoundBoard::cue(const event::CueSounded& sounded) {
    const CueSound& sound = theme_.sounds[sounded.cue];
    auto& tone = tones_[sounded.cue];
    if (sound.file.empty() && !tone) tone = std::make_shared<const Clip>(synthesise(sound.tone));
    // A sound that never quite repeats is far less tiring.
    const float stray = 1 + sound.vary * signed_unit(combine(0, ++cues_played_));
    return {.clip = sound.file.empty() ? tone : file(sound.file),
            .lane = static_cast<int>(sounded.cue),
            .volume = sound.volume,
            .pitch = sounded.pitch * stray};
}

std::shared_ptr<const Clip> SoundBoard::file(const std::string& path) {
    if (const auto known = files_.find(path); known != files_.end()) return known->second;
    if (file_bytes_ > most_bytes_kept) {
        files_.clear();
        file_bytes_ = 0;
    }
    auto& clip = files_[path];
    clip = std::make_shared<const Clip>(decode_sound(asset_file(story_, path)));
    file_bytes_ += clip->samples.size() * sizeof(StereoSample);
    return clip;
}

}  // namespace katari
