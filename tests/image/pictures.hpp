#pragma once

#include "image/codecs.hpp"
#include "support/process.hpp"
#include "support/testing.hpp"
#include "transcode/source_image.hpp"

namespace katari {

/// The most that two pictures differ by in any channel, when seen on grey in squares of `blur` pixels.
inline int difference(const Bitmap& a, const Bitmap& b, int blur = 1) {
    if (a.size() != b.size()) return 255;
    const auto seen = [blur](const Bitmap& bitmap) {
        return resample(bitmap, to_rect({0, 0, bitmap.width, bitmap.height}),
                        {bitmap.width / blur, bitmap.height / blur})
            .pixels;
    };
    const std::vector<Pixel> ones = seen(a);
    const std::vector<Pixel> others = seen(b);
    int most = 0;
    for (std::size_t i = 0; i < ones.size(); ++i) {
        const Color one = over(to_color(ones[i]), {128, 128, 128});
        const Color other = over(to_color(others[i]), {128, 128, 128});
        most =
            std::max({most, std::abs(one.red - other.red), std::abs(one.green - other.green),
                      std::abs(one.blue - other.blue), std::abs(to_color(ones[i]).alpha - to_color(others[i]).alpha)});
    }
    return most;
}

/// A folder in which other programs make pictures, and draw them for comparison.
class Pictures : public testing::Test {
protected:
    void run(const std::string& command) const {
        const Outcome outcome = Process({"sh", "-ec", "cd \"$0\"; " + command, folder.path()}).finish();
        ASSERT_EQ(outcome.status, 0) << command << '\n' << outcome.log;
    }

    /// At its own size. It also expects a player to get exactly the same from a pack.
    Bitmap shown(const std::string& name) const {
        Bitmap authors = draw_image(read_source_image(folder / name), 1);
        EXPECT_EQ(difference(draw_image(decode_packed_image(pack_image(folder / name), name), 1), authors), 0) << name;
        return authors;
    }

    std::string refusal(const std::string& name) const {
        return error_from([&] { read_source_image(folder / name); });
    }

    Folder folder;
};

}  // namespace katari
