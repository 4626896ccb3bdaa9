#include "pack/sound_tags.hpp"

#include <algorithm>
#include <array>

#include <ogg/ogg.h>

#include "base/files.hpp"
#include "base/handle.hpp"
#include "base/riff.hpp"
#include "sound/sound_file.hpp"

namespace katari {
namespace {

std::string_view after(std::string_view bytes, std::size_t count) {
    return bytes.substr(std::min(count, bytes.size()));
}

/// A list of Vorbis comments, as Ogg and FLAC have, with only those that mark a loop. Each text is led by its length.
std::string loop_comments_only(std::string_view comments) {
    const auto take_text = [&comments] {
        const std::string_view text = after(comments, 4).substr(0, number_at(comments, 0, 4, ByteOrder::little));
        comments = after(comments, 4 + text.size());
        return text;
    };
    take_text();  // The encoder's name.
    const std::size_t count = number_at(comments, 0, 4, ByteOrder::little);
    comments = after(comments, 4);
    std::string kept;
    std::size_t kept_count = 0;
    for (std::size_t nth = 0; nth < count && !comments.empty(); ++nth) {
        const std::string_view comment = take_text();
        if (!comment.starts_with("LOOPSTART=") && !comment.starts_with("LOOPLENGTH=") &&
            !comment.starts_with("LOOPEND="))
            continue;
        kept.append(to_bytes(comment.size(), 4, ByteOrder::little)).append(comment);
        ++kept_count;
    }
    return to_bytes(0, 4, ByteOrder::little) + to_bytes(kept_count, 4, ByteOrder::little) + kept;
}

std::string stripped_wav(std::string_view bytes) {
    std::vector<RiffChunk> chunks = read_riff(bytes);
    // `smpl` holds the loop.
    std::erase_if(chunks, [](const RiffChunk& chunk) {
        return chunk.name != "fmt " && chunk.name != "fact" && chunk.name != "data" && chunk.name != "smpl";
    });
    const auto samples = std::ranges::find(chunks, "data", &RiffChunk::name);
    return samples == chunks.end() || samples->data.empty() ? "" : write_riff("WAVE", chunks);
}

/// FLAC's blocks of metadata each start with a byte for their type, whose top bit marks the last, and three for length.
std::string stripped_flac(std::string_view bytes) {
    constexpr std::uint32_t is_last = 0x80;
    constexpr std::uint32_t stream_info = 0;
    constexpr std::uint32_t comment_list = 4;
    std::string stripped = "fLaC";
    std::string comments = loop_comments_only("");
    bytes = after(bytes, stripped.size());
    for (std::uint32_t type = 0; (type & is_last) == 0 && !bytes.empty();) {
        type = number_at(bytes, 0, 1, ByteOrder::big);
        const std::string_view data = after(bytes, 4).substr(0, number_at(bytes, 1, 3, ByteOrder::big));
        if ((type & ~is_last) == stream_info) stripped.append(to_bytes(data.size(), 4, ByteOrder::big)).append(data);
        if ((type & ~is_last) == comment_list) comments = loop_comments_only(data);
        bytes = after(bytes, 4 + data.size());
    }
    stripped += static_cast<char>(is_last | comment_list);
    return stripped.append(to_bytes(comments.size(), 3, ByteOrder::big)).append(comments).append(bytes);
}

/// Copies the first stream of an Ogg file. Its header packets get new pages, and the pages of sound only new numbers.
class OggCopier {
public:
    std::string copy(std::string_view bytes) {
        ogg_sync_init(&sync_);
        const Handle<ogg_sync_state, ogg_sync_clear> sync(&sync_);
        const Handle<ogg_stream_state, ogg_stream_clear> reader(&reader_);
        const Handle<ogg_stream_state, ogg_stream_clear> writer(&writer_);
        const auto size = static_cast<long>(bytes.size());
        char* buffer = ogg_sync_buffer(&sync_, size);
        if (buffer == nullptr) throw std::bad_alloc();
        bytes.copy(buffer, bytes.size());
        ogg_sync_wrote(&sync_, size);

        ogg_page page{};
        while (const int found = ogg_sync_pageout(&sync_, &page)) {
            if (found < 0) continue;
            if (reader_.body_data == nullptr) {
                ogg_stream_init(&reader_, ogg_page_serialno(&page));
                ogg_stream_init(&writer_, ogg_page_serialno(&page));
            }
            if (ogg_page_serialno(&page) != reader_.serialno) continue;
            if (headers_read_ < header_count_) {
                copy_headers(page);
            } else {
                add_page(page);
            }
        }
        return has_comments_ ? std::move(copied_) : "";
    }

private:
    void copy_headers(ogg_page& page) {
        ogg_stream_pagein(&reader_, &page);
        ogg_packet packet{};
        while (ogg_stream_packetout(&reader_, &packet) == 1) {
            std::string data(reinterpret_cast<const char*>(packet.packet), packet.bytes);
            if (data.starts_with("OpusHead")) header_count_ = 2;
            if (++headers_read_ == 2) data = without_comments(data);
            packet.packet = reinterpret_cast<unsigned char*>(data.data());
            packet.bytes = static_cast<long>(data.size());
            packet.granulepos = std::max<ogg_int64_t>(packet.granulepos, 0);
            ogg_stream_packetin(&writer_, &packet);
        }
        for (ogg_page written{}; ogg_stream_flush(&writer_, &written) != 0;) add_page(written);
    }

    std::string without_comments(std::string_view packet) {
        constexpr std::string_view opus = "OpusTags";
        constexpr std::string_view vorbis = "\3vorbis";
        has_comments_ = packet.starts_with(opus) || packet.starts_with(vorbis);
        if (packet.starts_with(opus)) return std::string(opus) + loop_comments_only(after(packet, opus.size()));
        return std::string(vorbis) + loop_comments_only(after(packet, vorbis.size())) + '\1';
    }

    void add_page(ogg_page& page) {
        constexpr std::size_t sequence_at = 18;
        std::ranges::copy(to_bytes(pages_written_++, 4, ByteOrder::little), page.header + sequence_at);
        ogg_page_checksum_set(&page);
        copied_.append(page.header, page.header + page.header_len).append(page.body, page.body + page.body_len);
    }

    ogg_sync_state sync_{};
    ogg_stream_state reader_{};
    ogg_stream_state writer_{};
    std::size_t header_count_ = 3;
    std::size_t headers_read_ = 0;
    std::size_t pages_written_ = 0;
    bool has_comments_ = false;
    std::string copied_;
};

/// The length of the ID3v1, ID3v2, APE or Lyrics3 tag that `bytes` end with, or 0.
std::size_t trailing_tag_length(std::string_view bytes) {
    const auto last = [bytes](std::size_t count) {
        return count <= bytes.size() ? bytes.substr(bytes.size() - count) : "";
    };
    if (last(10).starts_with("3DI")) return id3_length(last(10));
    if (const std::string_view footer = last(32); footer.starts_with("APETAGEX")) {
        const bool has_header = number_at(footer, 20, 4, ByteOrder::little) >> 31 != 0;
        return std::size_t{number_at(footer, 12, 4, ByteOrder::little)} + (has_header ? 32 : 0);
    }
    if (last(9) == "LYRICS200" || last(9) == "LYRICSEND") {
        const std::size_t start = bytes.rfind("LYRICSBEGIN");
        return start == std::string_view::npos ? 0 : bytes.size() - start;
    }
    return last(128).starts_with("TAG") ? 128 : 0;
}

std::string_view without_trailing_tags(std::string_view bytes) {
    while (const std::size_t length = std::min(trailing_tag_length(bytes), bytes.size())) bytes.remove_suffix(length);
    return bytes;
}

/// Empty for a file of another kind.
std::string stripped(std::string_view sound) {
    // Taggers put ID3 before files of any kind, and may pad it with zeros.
    while (sound.starts_with("ID3")) {
        sound = after(sound, id3_length(sound));
        sound = after(sound, sound.find_first_not_of('\0'));
    }
    if (is_riff(sound, "WAVE")) return stripped_wav(sound);
    if (sound.starts_with("OggS")) return OggCopier().copy(sound);
    if (sound.starts_with("fLaC")) return stripped_flac(without_trailing_tags(sound));
    return std::string(sound.starts_with('\xFF') ? without_trailing_tags(sound) : "");
}

std::string as_wav(const Clip& clip) {
    constexpr std::size_t pcm = 1;
    const auto field = [](std::size_t number, std::size_t length) {
        return to_bytes(number, length, ByteOrder::little);
    };
    const std::string format = field(pcm, 2) + field(2, 2) + field(clip.rate, 4) +
                               field(clip.rate * sizeof(StereoSample), 4) + field(sizeof(StereoSample), 2) +
                               field(16, 2);
    const std::string_view samples(reinterpret_cast<const char*>(clip.samples.data()),
                                   clip.samples.size() * sizeof(StereoSample));
    return write_riff("WAVE", std::array{RiffChunk{"fmt ", format}, RiffChunk{"data", samples}});
}

}  // namespace

std::string without_tags(const std::filesystem::path& sound) {
    const std::string bare = stripped(read_file(sound));
    return bare.empty() ? as_wav(decode_sound(sound)) : bare;
}

}  // namespace katari
