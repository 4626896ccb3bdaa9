#include "save/stored_file.hpp"

#include <charconv>
#include <fstream>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/hash.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

std::string lead_of(StoredKind kind) {
    return fmt::format("katari {} ", kind.name);
}

std::string first_line(StoredKind kind, std::string_view body) {
    return fmt::format("{}{} {:016x}\n", lead_of(kind), kind.format, stable_hash(body));
}

/// 0 if the envelope names none. Throws `NewerFileError`.
int format_of(StoredKind kind, std::string_view bytes, std::string_view name) {
    int format = 0;
    if (const std::string lead = lead_of(kind); bytes.starts_with(lead))
        std::from_chars(bytes.data() + lead.size(), bytes.data() + bytes.size(), format);
    if (format > kind.format) throw NewerFileError(fmt::format("{} is from a newer version of the game", name));
    return format;
}

}  // namespace

std::string seal(StoredKind kind, std::string_view body) {
    return first_line(kind, body).append(body);
}

Unsealed unseal(StoredKind kind, std::string_view bytes, std::string_view name) {
    if (!bytes.starts_with(lead_of(kind)))
        throw Error(fmt::format("{} is damaged, or is not a {} file", name, kind.name));
    const int format = format_of(kind, bytes, name);

    const std::string_view body = bytes.substr(std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    if (format < 1 || !bytes.starts_with(first_line({kind.name, format}, body)))
        throw Error(fmt::format("{} is damaged", name));
    return {format, body};
}

bool StoredFile::exists() const {
    std::error_code ignored;
    return fs::exists(path_, ignored) || fs::exists(backup(), ignored);
}

std::string StoredFile::peek() const {
    std::error_code ignored;
    std::ifstream file(fs::is_regular_file(path_, ignored) ? path_ : fs::path(), std::ios::binary);
    std::string row;
    std::getline(file, row);
    format_of(kind_, row, path_.filename().string());
    return std::getline(file, row) ? row : "";
}

std::optional<std::string> StoredFile::read(const std::function<void(const Unsealed&)>& use) const {
    const auto read_from = [&](const fs::path& file) { use(unseal(kind_, read_file(file), file.filename().string())); };
    try {
        read_from(path_);
        return std::nullopt;
    } catch (const NewerFileError&) {
        throw;
    } catch (const Error& cause) {
        try {
            read_from(backup());
        } catch (const Error&) {
            throw cause;
        }
        return fmt::format("{}, so its backup is used", cause.what());
    }
}

void StoredFile::write(std::string_view body) const {
    DraftFile draft(path_);
    draft.write(seal(kind_, body));
    if (std::error_code error; fs::exists(path_, error)) {
        const std::string old = read_file(path_);
        try {
            unseal(kind_, old, path_.filename().string());
            // A second name, so that there is never a moment without the file itself.
            fs::remove(backup(), error);
            fs::create_hard_link(path_, backup(), error);
            if (error) fs::copy_file(path_, backup(), error);
        } catch (const NewerFileError&) {
            throw;
        } catch (const Error&) {
            set_aside(path_);
        }
    }
    draft.commit();
}

fs::path set_aside(const fs::path& file) {
    fs::path aside = fmt::format("{}.damaged-{:08x}", file.string(), stable_hash(read_file(file)) >> 32);
    std::error_code error;
    rename_file(file, aside, error);
    if (error) throw Error(fmt::format("{} is damaged, and cannot be moved aside: {}", file.string(), error.message()));
    return aside;
}

}  // namespace katari
