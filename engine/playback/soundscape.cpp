#include "playback/soundscape.hpp"

#include <bitset>
#include <utility>

#include "base/hash.hpp"

namespace katari {
namespace {

constexpr std::size_t clip_budget = std::size_t{192} << 20;
constexpr Seconds voice_cut_off{0.06};
constexpr Seconds stop_fade{0.25};

/// The story's loop points, or else the file's, or else all of it.
Loop loop_of(const Clip& clip, const Track& track) {
    const Loop whole{{}, end_index(clip.samples)};
    const Loop marked = clip.loop.empty() ? whole : clip.loop;
    const auto sample = [&](std::optional<Seconds> time, Index<StereoSample> otherwise) {
        return time ? std::min(whole.end, Index<StereoSample>(std::llround(time->count() * clip.rate))) : otherwise;
    };
    const Loop loop{sample(track.loop_start, marked.begin), sample(track.loop_end, marked.end)};
    return loop.begin < loop.end ? loop : whole;
}

}  // namespace

Soundscape::Soundscape(const Theme& theme, const SoundFiles& files)
    : sounds_(theme.sounds), clips_(files.decode, clip_budget, files.fetch) {
    constexpr std::size_t requests_in_a_step = 16;
    requests_.reserve(requests_in_a_step);
}

void Soundscape::set_theme(const Theme& theme) {
    sounds_ = theme.sounds;
    tones_ = {};
}

void Soundscape::forget_files() {
    clips_.clear();
    restart_tracks();
}

void Soundscape::play(const Event& event) {
    if (const auto* sounded = std::get_if<event::CueSounded>(&event)) {
        add_cue(*sounded);
    } else if (const auto* sound = std::get_if<event::SoundPlayed>(&event)) {
        requests_.push_back({{.volume = sound->volume, .fade = sound->fade}, {sound->file}});
    } else if (const auto* voice = std::get_if<event::VoicePlayed>(&event)) {
        replace({{.lane = Lane::voice}, {voice->file}});
    } else if (const auto* line = std::get_if<event::Line>(&event);
               (line != nullptr && !line->continues) || std::holds_alternative<event::Pick>(event)) {
        replace({{.lane = Lane::voice, .fade = voice_cut_off}});
    } else if (const auto* screen = std::get_if<event::Screen>(&event); screen != nullptr && screen->name == "title") {
        stop_all();
    }
}

void Soundscape::add_cue(const event::CueSounded& sounded) {
    const CueSound& sound = sounds_[sounded.cue];
    auto& tone = tones_[sounded.cue];
    if (sound.file.empty() && !tone) tone = std::make_shared<const Clip>(synthesise(sound.tone));
    // A sound that never quite repeats is far less tiring.
    const float stray = 1 + sound.vary * signed_unit(combine(0, ++cues_played_));
    replace({{tone, lane_of(sounded.cue), sound.volume, sounded.pitch * stray}, {sound.file}});
}

/// In place of whatever is still waiting for the same lane.
void Soundscape::replace(Request request) {
    std::erase_if(requests_, [&](const Request& each) { return each.playback.lane == request.playback.lane; });
    requests_.push_back(std::move(request));
}

void Soundscape::follow(const Scenery& scenery) {
    follow(scenery.music, music_, Lane::music);
    follow(scenery.ambience, ambience_, Lane::ambience);
}

void Soundscape::follow(const Track& wanted, Track& playing, Lane lane) {
    if (wanted == playing) return;
    const Playback playback{.lane = lane, .volume = wanted.volume, .fade = wanted.fade};
    if (wanted.file == playing.file && wanted.loop_start == playing.loop_start && wanted.loop_end == playing.loop_end) {
        requests_.push_back({.playback = playback, .glides = true});
    } else {
        replace({playback, wanted});
    }
    playing = wanted;
}

void Soundscape::restart_tracks() {
    follow(std::exchange(music_, {}), music_, Lane::music);
    follow(std::exchange(ambience_, {}), ambience_, Lane::ambience);
}

void Soundscape::stop_all() {
    for (const Lane lane : {Lane::music, Lane::ambience, Lane::voice, Lane::effects})
        replace({{.lane = lane, .fade = stop_fade}});
    music_ = ambience_ = {};
}

void Soundscape::expect(std::vector<std::string> files) {
    for (const Cue cue : all_cues) {
        if (!sounds_[cue].file.empty()) files.insert(files.begin(), sounds_[cue].file);
    }
    clips_.expect(std::move(files));
}

void Soundscape::pass_to(Mixer& mixer) {
    // What is behind a sound that is not ready waits too, so that each lane keeps its order.
    std::bitset<32> held_up;
    const auto passes = [&](Request& request) {
        const auto lane = static_cast<std::size_t>(request.playback.lane);
        const std::string& file = request.source.file;
        if (!file.empty() && !request.playback.clip) request.playback.clip = clips_.try_get(file);
        if (held_up[lane] || (!file.empty() && !request.playback.clip)) {
            held_up.set(lane);
            return false;
        }
        start(request, mixer);
        return true;
    };
    std::erase_if(requests_, passes);
}

void Soundscape::pass_all_to(Mixer& mixer) {
    for (Request& request : requests_) {
        if (!request.source.file.empty()) request.playback.clip = clips_.get(request.source.file);
    }
    pass_to(mixer);
}

void Soundscape::start(Request& request, Mixer& mixer) {
    Playback& playback = request.playback;
    if (request.glides) {
        mixer.glide(playback.lane, playback.volume, playback.fade);
        return;
    }
    const bool loops = playback.lane == Lane::music || playback.lane == Lane::ambience;
    if (playback.clip && loops) playback.loop = loop_of(*playback.clip, request.source);
    mixer.play(std::move(playback));
}

}  // namespace katari
