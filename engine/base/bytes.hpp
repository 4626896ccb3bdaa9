#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Numbers in the headers of binary files.
namespace katari {

enum class ByteOrder : bool { big, little };

/// Reads an unsigned integer of up to four bytes. Bytes past the end count as zero.
inline std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t length, ByteOrder order) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const std::size_t place = at + (order == ByteOrder::big ? i : length - 1 - i);
        number = number << 8 | (place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0U);
    }
    return number;
}

/// `number` as `length` bytes, which must be four at most.
inline std::string to_bytes(std::size_t number, std::size_t length, ByteOrder order) {
    std::string bytes(length, '\0');
    for (std::size_t i = 0; i < length; ++i)
        bytes[order == ByteOrder::little ? i : length - 1 - i] = static_cast<char>(number >> (8 * i));
    return bytes;
}

/// For C libraries, which take bytes as unsigned.
inline const unsigned char* unsigned_data(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace katari
