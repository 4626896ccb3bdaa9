#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>

namespace katari {

/// The extension of a file that holds all of a player's data.
inline constexpr std::string_view export_extension = ".katari-data";

/// What differs between platforms in keeping a player's folder, and in handing files to the player and back.
/// This one is for a desktop, where a file that has been written is kept. A browser's folder is only a copy in memory.
class Storage {
public:
    enum class Failure : std::uint8_t { none, full, refused };

    Storage() = default;
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    virtual ~Storage() = default;

    /// It is ready once all that has been written so far is kept, or has failed to be.
    virtual std::future<Failure> commit();
    /// Why nothing is being kept at present.
    virtual Failure failure() const { return Failure::none; }
    /// Whether what is kept is likely to be erased without the player asking.
    virtual bool is_temporary() const { return false; }

    /// Hands the player a file, and gives where it went. Throws `Error`.
    virtual std::string export_file(const std::string& name, std::string_view bytes);
    /// Where exported files go and are looked for. Nothing if the platform has its own picker.
    virtual std::optional<std::filesystem::path> exchange_folder() const;
    /// Opens that picker. The file comes back as a `FileInput`.
    virtual void pick_file() {}
};

}  // namespace katari
