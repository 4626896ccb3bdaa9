#include "support/reference.hpp"

#include <cstdlib>

#include "image/codecs.hpp"
#include "support/folder.hpp"

namespace katari {

double share_differing(const Bitmap& a, const Bitmap& b, int tolerance) {
    if (a.size() != b.size()) return 1;
    std::size_t differing = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Color first = to_color(a.pixels[i]);
        const Color second = to_color(b.pixels[i]);
        const int most = std::max({std::abs(first.red - second.red), std::abs(first.green - second.green),
                                   std::abs(first.blue - second.blue)});
        differing += most > tolerance ? 1 : 0;
    }
    return static_cast<double>(differing) / static_cast<double>(a.pixels.size());
}

testing::AssertionResult looks_like(const Bitmap& picture, const std::string& name) {
    const std::filesystem::path reference = source_path("tests/references/" + name + ".png");
    if (std::getenv("KATARI_ACCEPT") != nullptr) write_png(reference, picture);
    const double share = share_differing(picture, read_bitmap(reference), 24);
    if (share <= 0.001) return testing::AssertionSuccess();

    const std::filesystem::path actual = std::filesystem::absolute(name + ".actual.png");
    write_png(actual, picture);
    return testing::AssertionFailure() << share * 100 << "% of " << actual << " differs from " << reference;
}

}  // namespace katari
