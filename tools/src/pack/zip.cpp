#include "pack/zip.hpp"

#include <array>
#include <fstream>

#include <zip.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/limits.hpp"
#include "job/interruption.hpp"
#include "script/story_files.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

using Archive = Handle<zip_t, zip_discard>;

/// Judged by its first bytes, since a pack may be made on Windows, where files have no executable bit.
bool is_linux_program(const std::filesystem::path& file) {
    std::array<char, 4> start{};
    std::ifstream(file, std::ios::binary).read(start.data(), start.size());
    return std::string_view(start.data(), start.size()) == "\177ELF";
}

void add_file(zip_t* archive, const std::filesystem::path& file, const std::string& name) {
    zip_source_t* source = zip_source_file(archive, file.string().c_str(), 0, -1);
    const zip_int64_t index = source != nullptr ? zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        throw Error("cannot add " + name + " to the zip: " + zip_strerror(archive));
    }
    const bool is_compressed =
        (is_sound_file(name) && file.extension() != ".wav") || (is_image_file(name) && file.extension() != ".svg");
    zip_set_file_compression(archive, index, is_compressed ? ZIP_CM_STORE : ZIP_CM_DEFLATE, is_compressed ? 0 : 6);
    const std::uint32_t unix_mode = !is_compressed && is_linux_program(file) ? 0100755U : 0100644U;
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, unix_mode << 16);
}

}  // namespace

std::vector<std::string> list_zip(const std::filesystem::path& zip) {
    const Archive archive(zip_open(zip.string().c_str(), ZIP_RDONLY, nullptr));
    std::vector<std::string> names;
    for (zip_int64_t index = 0; archive && index < zip_get_num_entries(archive.get(), 0); ++index) {
        const char* name = zip_get_name(archive.get(), index, 0);
        if (name != nullptr && !std::string_view(name).ends_with('/')) names.emplace_back(name);
    }
    return names;
}

std::string read_from_zip(const std::filesystem::path& zip, const std::string& name) {
    const Archive archive(zip_open(zip.string().c_str(), ZIP_RDONLY, nullptr));
    zip_stat_t facts{};
    if (!archive || zip_stat(archive.get(), name.c_str(), 0, &facts) != 0 || facts.size > limits::file_bytes) return {};
    const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(archive.get(), facts.index, 0));
    std::string bytes(facts.size, '\0');
    bytes.resize(file ? std::max<zip_int64_t>(0, zip_fread(file.get(), bytes.data(), bytes.size())) : 0);
    return bytes;
}

void write_zip(const std::filesystem::path& zip, const std::filesystem::path& folder,
               std::span<const std::string> files, const std::string& prefix, ProgressBar& progress) {
    Archive archive(zip_open(zip.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr));
    if (!archive) throw Error("cannot write " + zip.string());
    for (const std::string& file : files) add_file(archive.get(), folder / file, prefix + file);
    progress.start("Zipping", 100);
    zip_register_progress_callback_with_state(
        archive.get(), 0.01, [](zip_t*, double, void* shown) { static_cast<ProgressBar*>(shown)->advance(); }, nullptr,
        &progress);
    zip_register_cancel_callback_with_state(
        archive.get(), [](zip_t*, void*) { return DeferredInterruption::is_pending() ? 1 : 0; }, nullptr, nullptr);
    // `zip_close` does all the writing, and frees the archive only if it succeeds.
    if (zip_close(archive.get()) != 0) throw Error(std::string("cannot write the zip: ") + zip_strerror(archive.get()));
    static_cast<void>(archive.release());
}

}  // namespace katari
