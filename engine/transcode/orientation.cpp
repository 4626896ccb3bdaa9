#include "transcode/orientation.hpp"

#include <array>
#include <string>

#include <libexif/exif-data.h>

#include "base/bytes.hpp"
#include "base/handle.hpp"

namespace katari {

Orientation read_orientation(std::string_view exif) {
    // The tag's values, from 1.
    constexpr std::array<Orientation, 8> orientations{{{false, false, false},
                                                       {true, false, false},
                                                       {true, true, false},
                                                       {false, true, false},
                                                       {false, false, true},
                                                       {false, true, true},
                                                       {true, true, true},
                                                       {true, false, true}}};
    if (exif.empty()) return {};
    const std::string labelled = std::string("Exif\0\0", 6).append(exif);
    const Handle<ExifData, exif_data_unref> data(
        exif_data_new_from_data(unsigned_data(labelled), static_cast<unsigned>(labelled.size())));
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort)) return {};
    const std::size_t value = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return value >= 1 && value <= orientations.size() ? orientations[value - 1] : Orientation{};
}

Bitmap turned_upright(Bitmap stored, Orientation orientation) {
    if (orientation == Orientation{}) return stored;
    Bitmap upright(orientation.transposes ? PixelSize{stored.height, stored.width} : stored.size());
    for (int y = 0; y < stored.height; ++y) {
        const int row = orientation.mirrors_y ? stored.height - 1 - y : y;
        for (int x = 0; x < stored.width; ++x) {
            const int column = orientation.mirrors_x ? stored.width - 1 - x : x;
            const auto [across, down] = orientation.transposes ? std::pair(row, column) : std::pair(column, row);
            upright.at(across, down) = stored.at(x, y);
        }
    }
    return upright;
}

}  // namespace katari
