#include "film/export.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "film/ffmpeg.hpp"
#include "image/codecs.hpp"
#include "job/interruption.hpp"
#include "settings/settings.hpp"
#include "sound/sound_file.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// How long a film rests on each whole page.
constexpr Seconds hold{2};

Bitmap still_picture(const Shot& shot, std::optional<Seconds> at) {
    const std::vector<Stop>& stops = shot.line.timeline.stops;
    const Stop& first_page =
        *std::ranges::find_if(stops, [](const Stop& stop) { return stop.kind != Stop::Kind::wait; });
    if (at) return Film(shot, {}).picture_at(*at);
    // Late in the page's hold, by when any jolt or flicker has settled.
    const auto holds = static_cast<double>(&first_page - stops.data()) + 0.75;
    return Film(shot, hold).picture_at(first_page.time + hold * holds);
}

void check_length(const Film& film) {
    if (film.length() <= std::chrono::minutes(limits::sound_minutes)) return;
    throw Error(fmt::format("this line plays for longer than the limit of {} minutes", limits::sound_minutes));
}

void write_film_sound(const Film& film, const DraftFile& file) {
    check_length(film);
    write_sound(file.path(), film.sound());
}

void write_video(Film& film, int frame_rate, const std::vector<std::string>& arguments, const DraftFile& file) {
    check_length(film);
    Subprocess encoder = start_ffmpeg(film.size(), frame_rate, arguments, file.path());
    const auto frames = static_cast<int>(std::ceil(film.length().count() * frame_rate));
    for (int frame = 0; frame < frames; ++frame) feed_frame(encoder, film.picture_at(Seconds(frame) / frame_rate));
    encoder.finish();
}

}  // namespace

void export_line(const Shot& shot, const fs::path& file, std::optional<Seconds> at) {
    const DeferredInterruption deferred;
    const std::string kind = fold(file.extension().string());
    if (kind == ".png") return write_png(file, still_picture(shot, at));
    if (kind != ".gif" && kind != ".mp4" && kind != ".wav")
        throw UsageError("-o takes a file that ends in .png, .gif, .mp4 or .wav");
    if (at) throw UsageError("--at picks the moment of a PNG; other files hold the whole line");

    DraftFile draft(file);
    Film film(shot, kind == ".wav" ? Seconds{} : hold);
    if (kind == ".wav") {
        write_film_sound(film, draft);
    } else if (kind == ".gif") {
        // A GIF counts time in hundredths of a second, so 25 frames is a rate that it can keep.
        write_video(film, 25, {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle"},
                    draft);
    } else {
        const DraftFile sound(file.string() + ".wav");
        write_film_sound(film, sound);
        write_video(film, 60, mp4_arguments(sound.path()), draft);
    }
    draft.commit();
}

}  // namespace katari
