#include "film/recorder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "film/ffmpeg.hpp"
#include "image/codecs.hpp"
#include "job/interruption.hpp"
#include "play/story_assets.hpp"
#include "sdl/offscreen.hpp"
#include "settings/settings.hpp"
#include "sound/sound_file.hpp"
#include "transcode/source_image.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// Throws if the folder has frames or sound under `prefix` already. They would be overwritten, or a shorter film would
/// end with the frames of the old one.
void refuse_to_mix_films(const fs::path& folder, const std::string& prefix) {
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        const std::string name = fold(file.path().filename().string());
        if (!name.starts_with(fold(prefix))) continue;
        const std::string rest = name.substr(fold(prefix).size());
        const std::size_t digits = rest.find_first_not_of("0123456789");
        if (rest == "sound.wav" || (digits >= 4 && rest.ends_with(".png") && digits == rest.size() - 4))
            throw Error(file.path().string() + " is there already; move it, or give another name");
    }
}

/// Plays the route several times: once for its length, once for the sound, and once for each set of pictures.
class Recorder {
public:
    Recorder(const ScriptedPlayOptions& options, const Recording& recording, ProgressBar& progress)
        : options_(options),
          recording_(recording),
          progress_(progress),
          graphics_(image_loader(options.bundle.story, load_source_image)) {}

    Seconds length() const { return length_; }

    void write_mp4() {
        DraftFile draft(recording_.output);
        const DraftFile sound(recording_.output.string() + ".wav");
        measure_and_mix(sound.path());
        encode("Recording", size(1), recording_.frame_rate.value_or(30), mp4_arguments(sound.path()), draft.path());
        draft.commit();
    }

    /// Its colours are chosen from two frames a second, so that FFmpeg need not hold every frame.
    void write_gif() {
        DraftFile draft(recording_.output);
        const DraftFile palette(recording_.output.string() + ".png");
        measure_and_mix(std::nullopt);
        encode("Choosing colours", size(0.5), 2, {"-vf", "palettegen", "-update", "1"}, palette.path());
        encode("Recording", size(0.5), recording_.frame_rate.value_or(20),
               {"-f", "png_pipe", "-i", ffmpeg_file(palette.path()), "-lavfi",
                "paletteuse=dither=none:diff_mode=rectangle"},
               draft.path());
        draft.commit();
    }

    /// Each file's name is `prefix` and a number.
    void write_pngs(const fs::path& folder, const std::string& prefix) {
        const DraftFolder drafts(folder / (prefix + "frames"));
        refuse_to_mix_films(folder, prefix);
        measure_and_mix(recording_.frame_rate ? std::optional(drafts.path() / "sound.wav") : std::nullopt);
        if (recording_.frame_rate) {
            std::string pattern;  // FFmpeg reads `%` in a name as the place for a number, unless it is doubled.
            for (const char byte : drafts.path().string()) pattern.append(byte == '%' ? 2 : 1, byte);
            encode("Recording", size(1), *recording_.frame_rate, {"-compression_level", "1"}, pattern + "/%06d.png");
        } else {
            std::size_t number = 0;
            render_frames("Recording", size(1), stills_, [&](const Bitmap& still) {
                write_png(drafts.path() / fmt::format("{:04}.png", ++number), still);
            });
        }
        for (const fs::directory_entry& draft : fs::directory_iterator(drafts.path()))
            rename_file(draft, folder / (prefix + draft.path().filename().string()));
    }

private:
    /// The picture's size, at `usual_scale` unless another was asked for. Width and height are even, as video needs.
    PixelSize size(float usual_scale) const {
        const Vec2 half = options_.bundle.theme.stage.size * (recording_.scale.value_or(usual_scale) / 2);
        if (4 * half.x * half.y > limits::image_pixels)
            throw Error(fmt::format("the picture would be past the limit of {} million pixels",
                                    limits::image_pixels / 1'000'000));
        return {2 * round_to_int(half.x), 2 * round_to_int(half.y)};
    }

    void measure_and_mix(const std::optional<fs::path>& sound_file) {
        progress_.start("Playing the route");
        {
            ScriptedPlay silent(options_, graphics_);
            for (Seconds time{}; silent.end() == never; time += Seconds(1)) {
                DeferredInterruption::check();
                if (time >= std::chrono::hours(limits::recording_hours)) {
                    throw Error(fmt::format(
                        "this route plays for longer than the limit of {} hours; --lines records a part of it",
                        limits::recording_hours));
                }
                silent.play_until(time + Seconds(1));
            }
            length_ = silent.end();
            silent.play_until(length_);
            stills_ = silent.stills();
            std::ranges::sort(stills_);
            std::erase_if(stills_, [this](Seconds time) { return time > length_; });
        }
        if (sound_file) write_soundtrack(*sound_file);
    }

    void write_soundtrack(const fs::path& file) {
        progress_.start("Mixing", to_samples(length_));
        const Theme& theme = options_.bundle.theme;
        Soundscape soundscape(theme, sound_files(options_.bundle.story));
        Mixer mixer;
        mixer.set_volumes(options_.volumes, theme.duck);
        SoundWriter writer(file);
        std::vector<StereoSample> samples;
        std::size_t mixed = 0;
        ScriptedPlay play(options_, graphics_,
                          [&](Seconds time, std::span<const Event> events, const Scenery& scenery) {
                              DeferredInterruption::check();
                              samples.resize(to_samples(time) - mixed);
                              mixed += samples.size();
                              mixer.render(samples);
                              writer.add(samples);
                              progress_.advance(samples.size());
                              for (const Event& event : events) soundscape.play(event);
                              soundscape.follow(scenery);
                              soundscape.pass_all_to(mixer);
                          });
        play.play_until(length_);
    }

    void render_frames(const char* task, PixelSize pixels, const std::vector<Seconds>& times,
                       const std::function<void(const Bitmap&)>& use) {
        progress_.start(task, times.size());
        ScriptedPlay play(options_, graphics_);
        sdl::Offscreen screen(pixels);
        DrawList list;
        for (const Seconds time : times) {
            DeferredInterruption::check();
            play.play_until(time);
            play.draw(pixels, list);
            use(screen.draw(list, graphics_.store.textures()));
            progress_.advance();
        }
    }

    void encode(const char* task, PixelSize pixels, int frame_rate, const std::vector<std::string>& arguments,
                const fs::path& output) {
        std::vector<Seconds> times(static_cast<std::size_t>(std::ceil(length_.count() * frame_rate)));
        for (std::size_t frame = 0; frame < times.size(); ++frame)
            times[frame] = Seconds(static_cast<double>(frame) / frame_rate);
        Subprocess ffmpeg = start_ffmpeg(pixels, frame_rate, arguments, output);
        render_frames(task, pixels, times, [&](const Bitmap& frame) { feed_frame(ffmpeg, frame); });
        ffmpeg.finish();
    }

    const ScriptedPlayOptions& options_;
    const Recording& recording_;
    ProgressBar& progress_;
    Graphics graphics_;
    Seconds length_{};
    std::vector<Seconds> stills_;
};

}  // namespace

Seconds record_story(const ScriptedPlayOptions& options, const Recording& recording, ProgressBar& progress) {
    const DeferredInterruption deferred;
    Recorder recorder(options, recording, progress);
    const fs::path output = fs::absolute(recording.output);
    const std::string kind = fs::is_directory(output) ? "" : fold(output.extension().string());
    if (kind == ".mp4") {
        recorder.write_mp4();
    } else if (kind == ".gif") {
        recorder.write_gif();
    } else if (kind == ".png") {
        recorder.write_pngs(output.parent_path(), output.stem().string() + '-');
    } else if (kind.empty()) {
        fs::create_directories(output);
        recorder.write_pngs(output, "");
    } else {
        throw UsageError("-o takes a file that ends in .mp4, .gif or .png, or a folder for PNGs");
    }
    return recorder.length();
}

}  // namespace katari
