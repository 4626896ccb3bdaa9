#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "base/bitmap.hpp"

namespace katari {

/// An FFmpeg process that is fed raw frames. No shell is involved, so a file's name is only ever a name.
/// Each function throws `Error`.
class FFmpeg {
public:
    /// `arguments` follow the frames, which are its first input.
    FFmpeg(PixelSize size, int frame_rate, const std::vector<std::string>& arguments);
    FFmpeg(const FFmpeg&) = delete;
    FFmpeg& operator=(const FFmpeg&) = delete;
    ~FFmpeg();

    void add_frame(const Bitmap& frame) const;
    /// Waits for the file to be whole.
    void finish();

private:
    /// Gives whether it succeeded.
    bool close_and_wait();

    int frames_ = -1;
    pid_t process_ = 0;
};

}  // namespace katari
