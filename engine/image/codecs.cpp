#include "image/codecs.hpp"

#include <bit>
#include <utility>

#include <fmt/format.h>
#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/handle.hpp"
#include "base/limits.hpp"
#include "base/riff.hpp"

namespace katari {
namespace {

static_assert(std::endian::native == std::endian::little, "a Pixel's bytes are taken to be blue, green, red, alpha");

[[noreturn]] void refuse_to_decode(const std::string& name, std::string_view reason) {
    throw Error(fmt::format("cannot decode {}: {}", name, reason));
}

unsigned char* bytes_of(Bitmap& bitmap) {
    return reinterpret_cast<unsigned char*>(bitmap.pixels.data());
}

Bitmap decode_png(std::string_view bytes, const std::string& name) {
    // The size is in the first chunk, and libpng would read on to the pixels before giving it.
    Bitmap bitmap =
        allocate_bitmap(number_at(bytes, 16, 4, ByteOrder::big), number_at(bytes, 20, 4, ByteOrder::big), name);
    png_image png{.version = PNG_IMAGE_VERSION};
    const Handle<png_image, png_image_free> cleanup(&png);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) refuse_to_decode(name, png.message);
    if (std::cmp_not_equal(png.width, bitmap.width) || std::cmp_not_equal(png.height, bitmap.height))
        refuse_to_decode(name, "it does not start with its header");
    png.format = PNG_FORMAT_BGRA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Otherwise it takes 16 bits to mean linear light.
    if (png_image_finish_read(&png, nullptr, bytes_of(bitmap), 0, nullptr) == 0) refuse_to_decode(name, png.message);
    return bitmap;
}

class JpegReader {
public:
    explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
        if (!decoder_) throw std::bad_alloc();
        int subsampling = 0;
        // It also fails for unusual subsampling, which can still be decoded, so the size tells whether it was read.
        tjDecompressHeader3(decoder_.get(), unsigned_data(bytes), bytes.size(), &size_.width, &size_.height,
                            &subsampling, &color_space_);
    }

    bool is_cmyk() const { return color_space_ == TJCS_CMYK || color_space_ == TJCS_YCCK; }

    Bitmap decode(const std::string& name) const {
        if (size_.width < 1 || size_.height < 1) refuse_to_decode(name, tjGetErrorStr2(decoder_.get()));
        Bitmap bitmap = allocate_bitmap(size_.width, size_.height, name);
        const int status = tjDecompress2(decoder_.get(), unsigned_data(bytes_), bytes_.size(), bytes_of(bitmap), 0, 0,
                                         0, is_cmyk() ? TJPF_CMYK : TJPF_BGRA, TJFLAG_LIMITSCANS);
        if (status == 0) return bitmap;
        // Cameras write harmless oddities, of which it warns. It also only warns of a file that was cut short.
        const std::string_view reason = tjGetErrorStr2(decoder_.get());
        const bool is_cut_short = reason.find("remature end") != std::string_view::npos;
        if (tjGetErrorCode(decoder_.get()) == TJERR_FATAL || is_cut_short) refuse_to_decode(name, reason);
        return bitmap;
    }

private:
    std::string_view bytes_;
    Handle<void, tjDestroy> decoder_{tjInitDecompress()};
    PixelSize size_;
    int color_space_ = TJCS_YCbCr;
};

Bitmap decode_webp(std::string_view bytes, const std::string& name) {
    constexpr std::string_view damaged = "it is damaged, or cut short";
    PixelSize size;
    if (WebPGetInfo(unsigned_data(bytes), bytes.size(), &size.width, &size.height) == 0)
        refuse_to_decode(name, damaged);
    Bitmap bitmap = allocate_bitmap(size.width, size.height, name);
    const int stride = size.width * int{sizeof(Pixel)};
    if (WebPDecodeBGRAInto(unsigned_data(bytes), bytes.size(), bytes_of(bitmap), bitmap.bytes(), stride) == nullptr)
        refuse_to_decode(name, damaged);
    return bitmap;
}

}  // namespace

BitmapFormat bitmap_format(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return BitmapFormat::png;
    if (bytes.starts_with("\xFF\xD8")) return BitmapFormat::jpeg;
    return is_riff(bytes, "WEBP") ? BitmapFormat::webp : BitmapFormat::other;
}

Bitmap allocate_bitmap(std::size_t width, std::size_t height, const std::string& name) {
    if (width == 0 || height == 0) throw Error(name + " has no pixels");
    if (std::max(width, height) > limits::image_side || width * height > limits::image_pixels) {
        throw Error(fmt::format("{} is {} by {} pixels, past the limit of {} a side and {} million in all", name, width,
                                height, limits::image_side, limits::image_pixels / 1'000'000));
    }
    return Bitmap({static_cast<int>(width), static_cast<int>(height)});
}

Bitmap decode_bitmap(std::string_view bytes, const std::string& name) {
    switch (bitmap_format(bytes)) {
        case BitmapFormat::png: return decode_png(bytes, name);
        case BitmapFormat::jpeg: return JpegReader(bytes).decode(name);
        case BitmapFormat::webp: return decode_webp(bytes, name);
        case BitmapFormat::other: break;
    }
    throw Error(name + " is not a PNG, JPEG or WebP image");
}

bool is_cmyk_jpeg(std::string_view bytes) {
    return bitmap_format(bytes) == BitmapFormat::jpeg && JpegReader(bytes).is_cmyk();
}

Bitmap read_bitmap(const std::filesystem::path& file) {
    return decode_bitmap(read_file(file), file.filename().string());
}

void write_png(const std::filesystem::path& file, const Bitmap& bitmap) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(bitmap.width),
                  .height = static_cast<png_uint_32>(bitmap.height),
                  .format = PNG_FORMAT_BGRA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, bitmap.pixels.data(), 0, nullptr) == 0)
        throw Error(fmt::format("cannot write {}: {}", file.string(), std::string_view(png.message)));
    write_file(file, std::string_view(bytes).substr(0, size));
}

}  // namespace katari
