#pragma once

#include "base/prefetcher.hpp"
#include "playback/events.hpp"
#include "sound/mixer.hpp"
#include "theme/theme.hpp"

namespace katari {

/// How to read a story's sounds. Neither throws, and `decode` may be called on any thread.
struct SoundFiles {
    std::function<Clip(const std::string&)> decode;
    std::function<Seconds(const std::string&)> length;
    /// Starts to download a file, where that is needed, and gives whether it is there.
    std::function<bool(const std::string&)> fetch;
};

/// Decides what a play-through sounds like, for the audio device and for files alike. It never waits
/// for a file: a sound starts once it has been decoded, and until then the last one goes on.
class Soundscape {
public:
    Soundscape(const Theme& theme, const SoundFiles& files);

    /// Uses another theme's cues from now on.
    void set_theme(const Theme& theme);
    /// Reads every sound from its file again.
    void forget_files();

    /// Plays, or ends, whatever sound `event` calls for.
    void play(const Event& event);
    /// Brings the music and ambience to what `scenery` intends.
    void follow(const Scenery& scenery);
    /// Ends everything that the story started.
    void stop_all();
    /// Starts decoding what will soon be heard.
    void expect(std::vector<std::string> files);

    /// Whether there is something that `pass_to` has yet to pass on.
    bool has_pending() const { return !requests_.empty(); }
    /// For when there is no one to pass it to.
    void drop_pending() { requests_.clear(); }
    /// For a new mixer, which knows nothing of the music and ambience that were playing.
    void restart_tracks();
    /// Passes on all that is ready. It is quick, so it may be called with the sound thread held off.
    void pass_to(Mixer& mixer);
    /// Passes on everything, waiting for files.
    void pass_all_to(Mixer& mixer);

private:
    struct Request {
        Playback playback;
        Track source;         ///< Its file, if it has one, and how that loops.
        bool glides = false;  ///< It only changes the volume of what is playing.
    };

    void add_cue(const event::CueSounded& sounded);
    void replace(Request request);
    void follow(const Track& wanted, Track& playing, Lane lane);
    static void start(Request& request, Mixer& mixer);

    PerCue<CueSound> sounds_;
    Prefetcher<std::string, Clip> clips_;
    PerCue<std::shared_ptr<const Clip>> tones_;
    std::vector<Request> requests_;
    Track music_;
    Track ambience_;
    std::uint64_t cues_played_ = 0;
};

}  // namespace katari
