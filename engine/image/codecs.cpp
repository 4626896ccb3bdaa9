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

/// libpng's simplified reader would be shorter, but it loses rows of interlaced files that have 16 bits.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : rest_(bytes) {
        if (info_ == nullptr) throw std::bad_alloc();
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Bitmap decode(const std::string& name) {
        // The size is in the first chunk, and libpng would read on to the pixels before giving it.
        Bitmap bitmap =
            allocate_bitmap(number_at(rest_, 16, 4, ByteOrder::big), number_at(rest_, 20, 4, ByteOrder::big), name);
        if (!read_into(bitmap)) refuse_to_decode(name, failure_);
        return bitmap;
    }

private:
    static void fail(png_structp png, const char* reason) {
        static_cast<PngReader*>(png_get_error_ptr(png))->failure_ = reason;
        png_longjmp(png, 1);
    }

    static void read_bytes(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (rest.copy(reinterpret_cast<char*>(into), count) < count) png_error(png, "it is cut short");
        rest.remove_prefix(count);
    }

    /// libpng leaves it by `longjmp`, so nothing in it may have a destructor.
    bool read_into(Bitmap& bitmap) {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        png_set_read_fn(png_, this, read_bytes);
        png_read_info(png_, info_);
        if (std::cmp_not_equal(png_get_image_width(png_, info_), bitmap.width) ||
            std::cmp_not_equal(png_get_image_height(png_, info_), bitmap.height))
            png_error(png_, "it does not start with its header");
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_bgr(png_);
        png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int row = 0; row < passes * bitmap.height; ++row)
            png_read_row(png_, reinterpret_cast<png_bytep>(&bitmap.at(0, row % bitmap.height)), nullptr);
        return true;
    }

    std::string_view rest_;
    std::string failure_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
    png_infop info_ = png_create_info_struct(png_);
};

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
        case BitmapFormat::png: return PngReader(bytes).decode(name);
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

std::string encode_png(const Bitmap& bitmap) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(bitmap.width),
                  .height = static_cast<png_uint_32>(bitmap.height),
                  .format = PNG_FORMAT_BGRA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, bitmap.pixels.data(), 0, nullptr) == 0)
        throw Error(fmt::format("cannot encode a PNG: {}", std::string_view(png.message)));
    return bytes.substr(0, size);
}

void write_png(const std::filesystem::path& file, const Bitmap& bitmap) {
    write_file(file, encode_png(bitmap));
}

}  // namespace katari
