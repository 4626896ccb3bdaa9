#include "transcode/metadata.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <zlib.h>

#include "base/diagnostic.hpp"
#include "base/riff.hpp"
#include "image/codecs.hpp"
#include "transcode/color_profile.hpp"

namespace katari {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view exif_label = "Exif\0\0"sv;

std::string_view without_exif_label(std::string_view data) {
    return data.substr(data.starts_with(exif_label) ? exif_label.size() : 0);
}

/// An `iCCP` chunk is a name, two zero bytes and the compressed profile. One that is damaged gives nothing.
std::string inflate_profile(std::string_view chunk) {
    constexpr std::size_t largest_profile = 4 << 20;
    const std::string_view compressed = chunk.substr(std::min(chunk.find('\0') + 2, chunk.size()));
    std::string profile(largest_profile, '\0');
    uLongf size = largest_profile;
    const int status = uncompress(reinterpret_cast<Bytef*>(profile.data()), &size, unsigned_data(compressed),
                                  static_cast<uLong>(compressed.size()));
    return profile.substr(0, status == Z_OK ? size : 0);
}

/// A `cICP` chunk numbers its primaries and its curve as ITU-T H.273 does. Empty for those that are not for stills.
std::string profile_from_codes(std::string_view codes) {
    static const std::map<std::uint32_t, Chromaticities> primaries{
        {1, srgb_chromaticities},
        {9, {0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046}},  // BT.2020
        {12, {0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06}}};    // Display P3
    constexpr std::uint32_t linear = 8;
    const auto known = primaries.find(number_at(codes, 0, 1, ByteOrder::big));
    const bool is_linear = number_at(codes, 1, 1, ByteOrder::big) == linear;
    return known == primaries.end() ? ""
                                    : make_color_profile(known->second, is_linear ? std::optional(1.0) : std::nullopt);
}

/// PNG has four ways to describe its colours, and the first that a file uses counts.
std::string profile_of_png(std::map<std::string_view, std::string_view> chunks) {
    if (std::string coded = profile_from_codes(chunks["cICP"]); !coded.empty()) return coded;
    if (chunks.contains("iCCP")) return inflate_profile(chunks["iCCP"]);
    if (chunks.contains("sRGB") || !chunks.contains("gAMA")) return {};
    const auto number = [&](const char* type, std::size_t nth) {
        return number_at(chunks[type], 4 * nth, 4, ByteOrder::big) / 1e5;
    };
    Chromaticities points = srgb_chromaticities;
    for (std::size_t nth = 0; chunks.contains("cHRM") && nth < points.size(); ++nth) points[nth] = number("cHRM", nth);
    // A gamma near 2.2 is how older programs say sRGB.
    const double encoding = number("gAMA", 0);
    const bool is_srgb = encoding == 0 || std::abs(encoding * 2.2 - 1) < 0.05;
    return make_color_profile(points, is_srgb ? std::nullopt : std::optional(1 / encoding));
}

/// A PNG is a signature and then chunks, each framed by its length, type and checksum.
SplitImage split_png(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;
    SplitImage split{.bare = std::string(bytes.substr(0, signature))};
    std::map<std::string_view, std::string_view> chunks;
    for (std::size_t at = signature; at + framing <= bytes.size();) {
        const std::string_view chunk = bytes.substr(at, framing + number_at(bytes, at, 4, ByteOrder::big));
        const std::string_view type = chunk.substr(4, 4);
        const std::string_view data = chunk.substr(8, chunk.size() - framing);
        // A capital first letter marks a chunk that the picture needs. `tRNS` holds its transparency.
        if (type[0] <= 'Z' || type == "tRNS") split.bare += chunk;
        chunks.emplace(type, data);
        if (type == "IEND") break;
        at += chunk.size();
    }
    split.color_profile = profile_of_png(chunks);
    split.exif = without_exif_label(chunks["eXIf"]);
    split.is_animated = number_at(chunks["acTL"], 0, 4, ByteOrder::big) > 1;
    return split;
}

/// A JPEG's segment, from its 0xFF. Restart markers and stuffed bytes within the pixels have no length of their own.
std::string_view jpeg_segment_at(std::string_view bytes, std::size_t at) {
    const std::uint32_t marker = number_at(bytes, at + 1, 1, ByteOrder::big);
    const bool has_length = marker > 0x01 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
    return bytes.substr(at, has_length ? 2 + number_at(bytes, at + 2, 2, ByteOrder::big) : 1);
}

void note_jpeg_segment(std::string_view segment, SplitImage& split) {
    constexpr std::string_view profile_label = "ICC_PROFILE\0"sv;
    const std::string_view data = segment.substr(std::min<std::size_t>(4, segment.size()));
    if (data.starts_with(exif_label) && split.exif.empty()) split.exif = without_exif_label(data);
    // A long profile is in several segments, each with its number and their count.
    if (data.starts_with(profile_label))
        split.color_profile += data.substr(std::min(profile_label.size() + 2, data.size()));
}

/// Drops a JPEG's application segments and comments, and anything after its end.
SplitImage split_jpeg(std::string_view bytes) {
    constexpr std::uint32_t end_of_image = 0xD9;
    constexpr std::uint32_t first_application = 0xE0;
    constexpr std::uint32_t adobe = 0xEE;
    constexpr std::size_t jfif_without_thumbnail = 18;
    SplitImage split;
    std::size_t copied = 0;
    for (std::size_t at = bytes.find('\xFF'); at != std::string_view::npos;) {
        const std::uint32_t marker = number_at(bytes, at + 1, 1, ByteOrder::big);
        if (marker == end_of_image) {
            bytes = bytes.substr(0, at + 2);
            break;
        }
        const std::string_view segment = jpeg_segment_at(bytes, at);
        // Adobe's segment and JFIF's say how colours are coded.
        const bool is_needed =
            marker == adobe || (marker == first_application && segment.size() == jfif_without_thumbnail);
        if (marker >= first_application && marker != 0xFF && !is_needed) {
            note_jpeg_segment(segment, split);
            split.bare += bytes.substr(copied, at - copied);
            copied = at + segment.size();
        }
        at = bytes.find('\xFF', at + segment.size());
    }
    split.bare += bytes.substr(copied);
    return split;
}

SplitImage split_webp(std::string_view bytes) {
    constexpr std::size_t flags_at = 20;
    constexpr char has_profile_exif_and_xmp = 0x2C;
    SplitImage split;
    std::vector<RiffChunk> kept;
    for (const RiffChunk& chunk : read_riff(bytes)) {
        if (chunk.name.starts_with("VP8") || chunk.name == "ALPH") kept.push_back(chunk);
        if (chunk.name == "ICCP") split.color_profile = chunk.data;
        if (chunk.name == "EXIF") split.exif = without_exif_label(chunk.data);
        if (chunk.name == "ANIM") split.is_animated = true;
    }
    split.bare = write_riff("WEBP", kept);
    if (split.bare.size() > flags_at && kept.front().name == "VP8X") split.bare[flags_at] &= ~has_profile_exif_and_xmp;
    return split;
}

}  // namespace

SplitImage split_metadata(std::string_view image) {
    switch (bitmap_format(image)) {
        case BitmapFormat::png: return split_png(image);
        case BitmapFormat::jpeg: return split_jpeg(image);
        case BitmapFormat::webp: return split_webp(image);
        case BitmapFormat::other: break;
    }
    return {};
}

void refuse_animation(const std::string& name) {
    throw Error(name + " is animated, and only still pictures can be shown");
}

}  // namespace katari
