#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "base/diagnostic.hpp"

/// The envelope around saves, settings and progress. docs/stored-formats.md describes it.
namespace katari {

/// A file from a later release, which this one must neither use nor replace.
class NewerFileError : public Error {
public:
    using Error::Error;
};

struct StoredKind {
    std::string_view name;
    int format = 1;  ///< The one that is written. Earlier ones are read too.
};

/// A stored file without its envelope. `body` points into the file's bytes.
struct Unsealed {
    int format = 1;
    std::string_view body;
};

/// Puts a line that names the kind, the format and a checksum before `body`.
std::string seal(StoredKind kind, std::string_view body);
/// Throws `Error` unless it is whole and of this kind; `name` is for the message.
Unsealed unseal(StoredKind kind, std::string_view bytes, std::string_view name);

/// A file that is replaced at once, with the last good one kept beside it.
class StoredFile {
public:
    StoredFile(std::filesystem::path path, StoredKind kind) : path_(std::move(path)), kind_(kind) {}

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path backup() const { return path_.string() + ".bak"; }
    bool exists() const;
    /// The first row of the body, unchecked, or nothing; it is quick however large the file. Throws `NewerFileError`.
    std::string peek() const;

    /// Calls `use` with the file's body, or with its backup's if the file is damaged or `use` throws
    /// `Error`. Gives what to tell the player in that case. Throws `Error` if neither will do.
    std::optional<std::string> read(const std::function<void(const Unsealed&)>& use) const;

    /// A damaged file is moved aside, never overwritten. Throws `Error`, and `NewerFileError` in place
    /// of replacing a newer file.
    void write(std::string_view body) const;

private:
    std::filesystem::path path_;
    StoredKind kind_;
};

/// Renames a damaged file to a name that nothing will reuse, and gives that name. Throws `Error`.
std::filesystem::path set_aside(const std::filesystem::path& file);

}  // namespace katari
