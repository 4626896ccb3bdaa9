#include "transcode/gif.hpp"

#include <gif_lib.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "image/codecs.hpp"
#include "transcode/metadata.hpp"

namespace katari {
namespace {

int read_from_view(GifFileType* gif, GifByteType* into, int wanted) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(into), wanted);
    rest.remove_prefix(count);
    return static_cast<int>(count);
}

void close_gif(GifFileType* gif) {
    DGifCloseFile(gif, nullptr);
}

}  // namespace

Bitmap decode_gif(std::string_view bytes, const std::string& name) {
    const auto damaged = [&] { return Error("cannot decode " + name + ": it is damaged, or cut short"); };
    const Handle<GifFileType, close_gif> gif(DGifOpen(&bytes, read_from_view, nullptr));
    if (!gif) throw damaged();
    Bitmap bitmap = allocate_bitmap(gif->SWidth, gif->SHeight, name);
    if (DGifSlurp(gif.get()) != GIF_OK || gif->ImageCount < 1) throw damaged();
    if (gif->ImageCount > 1) refuse_animation(name);

    const GifImageDesc& frame = gif->SavedImages->ImageDesc;
    const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
    if (palette == nullptr) throw damaged();
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif.get(), 0, &control);
    // The frame may cover only a part of the picture, and the rest is then transparent.
    for (int y = 0; y < std::min(frame.Height, bitmap.height - frame.Top); ++y) {
        for (int x = 0; x < std::min(frame.Width, bitmap.width - frame.Left); ++x) {
            const int index = gif->SavedImages->RasterBits[static_cast<std::size_t>(y) * frame.Width + x];
            if (index == control.TransparentColor || index >= palette->ColorCount) continue;
            const GifColorType color = palette->Colors[index];
            bitmap.at(frame.Left + x, frame.Top + y) = to_pixel({color.Red, color.Green, color.Blue});
        }
    }
    return bitmap;
}

}  // namespace katari
