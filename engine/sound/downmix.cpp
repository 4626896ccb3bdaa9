#include "sound/downmix.hpp"

#include <array>
#include <string_view>

#include <sndfile.h>

#include "base/require.hpp"

namespace katari {
namespace {

constexpr float half_power = 0.7071F;
constexpr ChannelGain front_left{1, 0};
constexpr ChannelGain front_right{0, 1};
constexpr ChannelGain centre{half_power, half_power};
constexpr ChannelGain left_surround{half_power, 0};
constexpr ChannelGain right_surround{0, half_power};
constexpr ChannelGain other{0.5F, 0.5F};  ///< The bass channel, or one behind.

}  // namespace

std::vector<ChannelGain> usual_gains(std::size_t channels, bool is_ogg) {
    KATARI_REQUIRE(channels >= 2);
    // By the number of channels, from two. A small letter is a surround channel.
    constexpr std::array<std::string_view, 7> wave{"LR", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC--lr", "LRC-lrlr"};
    constexpr std::array<std::string_view, 7> ogg{"LR", "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlr--", "LCRlrlr-"};
    std::vector<ChannelGain> gains(channels, other);
    const std::string_view order = channels - 2 < wave.size() ? (is_ogg ? ogg : wave)[channels - 2] : "LR";
    for (std::size_t nth = 0; nth < order.size(); ++nth) {
        if (order[nth] == 'L') gains[nth] = front_left;
        if (order[nth] == 'R') gains[nth] = front_right;
        if (order[nth] == 'C') gains[nth] = centre;
        if (order[nth] == 'l') gains[nth] = left_surround;
        if (order[nth] == 'r') gains[nth] = right_surround;
    }
    return gains;
}

ChannelGain gain_of_position(int position) {
    switch (position) {
        case SF_CHANNEL_MAP_LEFT:
        case SF_CHANNEL_MAP_FRONT_LEFT:
        case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER: return front_left;
        case SF_CHANNEL_MAP_RIGHT:
        case SF_CHANNEL_MAP_FRONT_RIGHT:
        case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER: return front_right;
        case SF_CHANNEL_MAP_MONO:
        case SF_CHANNEL_MAP_CENTER:
        case SF_CHANNEL_MAP_FRONT_CENTER: return centre;
        case SF_CHANNEL_MAP_REAR_LEFT:
        case SF_CHANNEL_MAP_SIDE_LEFT: return left_surround;
        case SF_CHANNEL_MAP_REAR_RIGHT:
        case SF_CHANNEL_MAP_SIDE_RIGHT: return right_surround;
        default: return other;
    }
}

}  // namespace katari
