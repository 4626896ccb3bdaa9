#include "sound/mp3.hpp"

#include <array>

#include <mpg123.h>

#include "base/bytes.hpp"
#include "base/diagnostic.hpp"
#include "base/handle.hpp"

namespace katari {
namespace {

using Decoder = Handle<mpg123_handle, mpg123_delete>;

Decoder open_mp3(std::string_view bytes) {
    Decoder decoder(mpg123_new(nullptr, nullptr));
    if (!decoder) throw std::bad_alloc();
    mpg123_param(decoder.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2 | MPG123_FORCE_STEREO, 0);
    mpg123_param(decoder.get(), MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_format_none(decoder.get());
    constexpr long any_rate = 0;
    mpg123_format2(decoder.get(), any_rate, MPG123_STEREO, MPG123_ENC_SIGNED_16);
    if (mpg123_open_feed(decoder.get()) != MPG123_OK ||
        mpg123_feed(decoder.get(), unsigned_data(bytes), bytes.size()) != MPG123_OK)
        throw std::bad_alloc();
    return decoder;
}

int rate_of(const Decoder& decoder) {
    long rate = 0;
    mpg123_getformat(decoder.get(), &rate, nullptr, nullptr);
    return static_cast<int>(rate);
}

}  // namespace

Seconds mp3_length(std::string_view bytes, const std::string& name) {
    const Decoder decoder = open_mp3(bytes);
    Seconds length{};
    int rate = 0;
    for (int status = 0;
         (status = mpg123_framebyframe_next(decoder.get())) == MPG123_OK || status == MPG123_NEW_FORMAT;) {
        if (status == MPG123_NEW_FORMAT) {
            const int new_rate = rate_of(decoder);
            if (rate != 0 && new_rate != rate) throw Error(name + " changes its sample rate part of the way through");
            rate = new_rate;
        }
        length += Seconds(mpg123_tpf(decoder.get()));
    }
    if (rate == 0) throw Error("cannot read " + name + " as sound: it has no frames of MP3");
    return length;
}

Clip decode_mp3(std::string_view bytes, const std::string& name) {
    const Decoder decoder = open_mp3(bytes);
    Clip clip{.rate = rate_of(decoder)};
    std::array<StereoSample, 4096> block;
    for (int status = MPG123_OK; status == MPG123_OK || status == MPG123_NEW_FORMAT;) {
        std::size_t filled = 0;
        status = mpg123_read(decoder.get(), block.data(), sizeof block, &filled);
        clip.samples.insert(clip.samples.end(), block.begin(), block.begin() + filled / sizeof(StereoSample));
    }
    if (clip.samples.empty()) throw Error(name + " holds no sound that can be decoded");
    return clip;
}

}  // namespace katari
