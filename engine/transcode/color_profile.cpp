#include "transcode/color_profile.hpp"

#include <array>

#include <lcms2.h>

#include "base/handle.hpp"

namespace katari {
namespace {

using Profile = Handle<void, cmsCloseProfile>;

/// With no profile, each ink simply takes away its light. JPEG stores inks inverted, so a byte is the light left.
Pixel from_plain_inks(Pixel inks) {
    const auto light = [inks](int nth) { return static_cast<std::uint8_t>(inks >> (8 * nth)); };
    return to_pixel(tinted({light(0), light(1), light(2)}, {light(3), light(3), light(3)}));
}

bool are_alike(Pixel one, Pixel other) {
    constexpr int unseen = 2;
    const Color a = to_color(one);
    const Color b = to_color(other);
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) <= unseen;
}

}  // namespace

std::string make_color_profile(const Chromaticities& points, std::optional<double> gamma) {
    constexpr std::array srgb_curve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    constexpr int curve_with_linear_start = 4;
    const Handle<cmsToneCurve, cmsFreeToneCurve> curve(
        gamma ? cmsBuildGamma(nullptr, *gamma)
              : cmsBuildParametricToneCurve(nullptr, curve_with_linear_start, srgb_curve.data()));
    const std::array curves{curve.get(), curve.get(), curve.get()};
    const auto point = [&](std::size_t nth) { return cmsCIExyY{points[2 * nth], points[2 * nth + 1], 1}; };
    const cmsCIExyY white_point = point(0);
    const cmsCIExyYTRIPLE primaries{point(1), point(2), point(3)};
    const Profile profile(curve ? cmsCreateRGBProfile(&white_point, &primaries, curves.data()) : nullptr);
    cmsUInt32Number size = 0;
    if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &size) == 0) return {};
    std::string bytes(size, '\0');
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    return bytes;
}

ColorConversion::ColorConversion(std::string_view profile, bool is_cmyk) : is_cmyk_(is_cmyk) {
    if (profile.empty()) return;
    const Profile source(cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())));
    if (!source) return;
    is_grey_ = cmsGetColorSpace(source.get()) == cmsSigGrayData;
    // Grey is read from the first of a pixel's four bytes.
    constexpr cmsUInt32Number grey_in_four_bytes = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1);
    const cmsUInt32Number light = is_grey_ ? grey_in_four_bytes : TYPE_BGRA_8;
    cmsHTRANSFORM transform =
        cmsCreateTransform(source.get(), is_cmyk ? TYPE_CMYK_8_REV : light, Profile(cmsCreate_sRGBProfile()).get(),
                           TYPE_BGRA_8, INTENT_PERCEPTUAL, 0);
    if (transform != nullptr) transform_.reset(transform, cmsDeleteTransform);
}

bool ColorConversion::changes_colors() const {
    if (is_cmyk_ || !transform_) return is_cmyk_;
    constexpr std::array<std::uint8_t, 6> levels{0, 24, 64, 128, 192, 255};
    Bitmap samples;
    for (const std::uint8_t red : levels) {
        for (const std::uint8_t green : levels) {
            for (const std::uint8_t blue : levels)
                samples.pixels.push_back(to_pixel(is_grey_ ? Color{blue, blue, blue} : Color{red, green, blue}));
        }
    }
    Bitmap converted = samples;
    apply(converted);
    return !std::ranges::equal(samples.pixels, converted.pixels, are_alike);
}

void ColorConversion::apply(Bitmap& bitmap) const {
    std::vector<Pixel>& pixels = bitmap.pixels;
    // It leaves each pixel's fourth byte alone: the alpha, or else the black ink.
    if (transform_)
        cmsDoTransform(transform_.get(), pixels.data(), pixels.data(), static_cast<unsigned>(pixels.size()));
    if (!is_cmyk_) return;
    for (Pixel& pixel : pixels) pixel = transform_ ? pixel | to_pixel(black) : from_plain_inks(pixel);
}

}  // namespace katari
