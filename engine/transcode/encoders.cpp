#include "transcode/encoders.hpp"

#include <turbojpeg.h>
#include <webp/encode.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"

namespace katari {

std::string encode_jpeg(const Bitmap& bitmap) {
    constexpr int quality = 95;
    const Handle<void, tjDestroy> encoder(tjInitCompress());
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    const int status =
        tjCompress2(encoder.get(), reinterpret_cast<const unsigned char*>(bitmap.pixels.data()), bitmap.width, 0,
                    bitmap.height, TJPF_BGRA, &bytes, &size, TJSAMP_444, quality, TJFLAG_ACCURATEDCT);
    const Handle<unsigned char, tjFree> owner(bytes);
    if (status != 0) throw Error(std::string("cannot encode a JPEG: ") + tjGetErrorStr2(encoder.get()));
    return {reinterpret_cast<const char*>(bytes), size};
}

std::string encode_lossless(const Bitmap& bitmap) {
    constexpr int effort = 2;  // Of 9. More takes several times as long, and saves little.
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0) throw Error("libwebp is of another version");
    WebPConfigLosslessPreset(&config, effort);
    config.exact = 1;

    std::string bytes;
    picture.use_argb = 1;
    picture.width = bitmap.width;
    picture.height = bitmap.height;
    picture.custom_ptr = &bytes;
    picture.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* from) {
        static_cast<std::string*>(from->custom_ptr)->append(reinterpret_cast<const char*>(data), size);
        return 1;
    };
    const Handle<WebPPicture, WebPPictureFree> cleanup(&picture);
    const auto* pixels = reinterpret_cast<const std::uint8_t*>(bitmap.pixels.data());
    if (WebPPictureImportBGRA(&picture, pixels, bitmap.width * int{sizeof(Pixel)}) == 0 ||
        WebPEncode(&config, &picture) == 0)
        throw Error("cannot encode a picture as WebP, which takes 16,383 pixels a side at most");
    return bytes;
}

}  // namespace katari
