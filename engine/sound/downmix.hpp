#pragma once

#include <vector>

/// Mixes surround sound down to two channels, with ITU-R BS.775's levels, so that no channel is lost. Speech is usually
/// in the centre one.
namespace katari {

/// How much of one channel goes to each side.
struct ChannelGain {
    float left = 0;
    float right = 0;
};

/// For a file that does not say which channel is which. Vorbis and Opus have an order of their own.
std::vector<ChannelGain> usual_gains(std::size_t channels, bool is_ogg);
/// For one of libsndfile's `SF_CHANNEL_MAP_` values.
ChannelGain gain_of_position(int position);

}  // namespace katari
