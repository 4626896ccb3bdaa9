#include "gettext/po_library.hpp"

#include <cstdlib>
#include <functional>
#include <mutex>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gettext-po.h>

#include "base/files.hpp"
#include "base/handle.hpp"
#include "base/index.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "script/yaml/lines.hpp"

namespace katari {
namespace {

using Catalogue = Handle<po_file, po_file_free>;
using PoCursor = Handle<struct po_message_iterator, po_message_iterator_free>;
using PoString = Handle<char, std::free>;

/// libgettextpo keeps its state in globals, and its handlers take no context. So one call runs at a time, and this
/// gathers its complaints.
class PoCall {
public:
    PoCall() { complaints().clear(); }

    static std::vector<Diagnostic>& complaints() {
        static std::vector<Diagnostic> gathered;
        return gathered;
    }

    static po_xerror_handler_t handler() {
        // The second handler is for an error that involves two messages. Only the first of them is reported.
        static constexpr po_xerror_handler both{
            on_error, [](int severity, po_message_t message, const char* file, std::size_t line, std::size_t column,
                         int multiline, const char* text, po_message_t, const char*, std::size_t, std::size_t, int,
                         const char*) { on_error(severity, message, file, line, column, multiline, text); }};
        return &both;
    }

private:
    static void on_error(int severity, po_message_t /*message*/, const char* /*file*/, std::size_t line,
                         std::size_t /*column*/, int /*multiline*/, const char* text) {
        if (severity == PO_SEVERITY_WARNING) return;
        const bool has_line = line != static_cast<std::size_t>(-1);
        complaints().push_back(
            {.code = "po-syntax",
             .position = {has_line ? static_cast<std::uint32_t>(line) : 0, 1},
             .message = std::string("gettext cannot read this: ") + text,
             .hint = R"(Keep each text in straight double quotes, and write \" and \\ inside them.)"});
        // After a fatal error it must not return.
        if (severity == PO_SEVERITY_FATAL_ERROR || complaints().size() == limits::faults_in_a_file) throw Error(text);
    }

    static std::mutex& library_lock() {
        static std::mutex lock;
        return lock;
    }

    std::scoped_lock<std::mutex> held_{library_lock()};
};

std::string or_empty(const char* text) {
    return text != nullptr ? text : "";
}
const char* or_null(const std::string& text) {
    return text.empty() ? nullptr : text.c_str();
}

/// Empty if the header's text has no such field.
std::string po_field(const std::string& header, const char* field) {
    return or_empty(PoString(po_header_field(header.c_str(), field)).get());
}

PoEntry read_message(po_message_t message) {
    PoEntry entry{.context = or_empty(po_message_msgctxt(message)),
                  .source = po_message_msgid(message),
                  .text = po_message_msgstr(message),
                  .previous_source = or_empty(po_message_prev_msgid(message)),
                  .comments = po_message_comments(message),
                  .fuzzy = po_message_is_fuzzy(message) != 0,
                  .obsolete = po_message_is_obsolete(message) != 0};
    std::erase(entry.comments, '\r');
    // `plurals` holds the source's plural first, and then each translated form.
    for (const char* plural = po_message_msgid_plural(message); plural != nullptr;
         plural = po_message_msgstr_plural(message, static_cast<int>(entry.plurals.size()) - 1)) {
        entry.plurals.emplace_back(plural);
    }
    return entry;
}

/// libgettextpo drops flags that it does not know. So they are read from the file's text, and written as a note that
/// starts with this, which `restore_flags` turns back into a row of flags.
constexpr std::string_view flags_marker = "\x1F";

std::vector<std::string> other_flags_in(std::string_view rows) {
    std::vector<std::string> flags;
    for (std::size_t at = rows.find("\n#,"); at != std::string_view::npos; at = rows.find("\n#,", at + 1)) {
        const std::string_view row = rows.substr(at + 3);
        append(flags, split_list(row.substr(0, row.find('\n'))));
    }
    std::erase(flags, "fuzzy");
    return flags;
}

std::string notes_with_flags(const PoEntry& entry) {
    if (entry.flags.empty()) return entry.notes;
    return fmt::format("{}{}{}{}{}", entry.notes, entry.notes.empty() ? "" : "\n", flags_marker,
                       entry.fuzzy ? "fuzzy, " : "", fmt::join(entry.flags, ", "));
}

std::string restore_flags(std::string_view written) {
    const std::string note = fmt::format("\n#. {}", flags_marker);
    std::string text;
    for (std::size_t at = written.find(note); at != std::string_view::npos; at = written.find(note)) {
        text.append(written.substr(0, at)).append("\n#, ");
        written.remove_prefix(at + note.size());
    }
    return text.append(written);
}

po_message_t make_message(const PoEntry& entry) {
    po_message_t message = po_message_create();
    po_message_set_msgctxt(message, or_null(entry.context));
    po_message_set_msgid(message, entry.source.c_str());
    po_message_set_msgstr(message, entry.text.c_str());
    po_message_set_prev_msgid(message, or_null(entry.previous_source));
    po_message_set_comments(message, entry.comments.c_str());
    po_message_set_extracted_comments(message, notes_with_flags(entry).c_str());
    if (entry.line > 0) po_message_add_filepos(message, entry.file.c_str(), entry.line);
    po_message_set_fuzzy(message, entry.fuzzy && entry.flags.empty() ? 1 : 0);
    po_message_set_obsolete(message, entry.obsolete ? 1 : 0);
    if (!entry.plurals.empty()) po_message_set_msgid_plural(message, entry.plurals[0].c_str());
    for (std::size_t nth = 1; nth < entry.plurals.size(); ++nth)
        po_message_set_msgstr_plural(message, static_cast<int>(nth) - 1, entry.plurals[nth].c_str());
    return message;
}

/// The offset of the next message's `msgstr` after `from`. The library does not say where a message is, but gives them
/// in the order of the file.
std::size_t next_msgstr(std::string_view text, std::size_t from) {
    for (auto line = line_after(text, from); line; line = line_after(text, line->end)) {
        const std::size_t at =
            text.substr(line->content).starts_with("#~") ? skip_blanks(text, line->content + 2) : line->content;
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("msgstr") && (!rest.starts_with("msgstr[") || rest.starts_with("msgstr[0]"))) return at;
    }
    return from;
}

void read_catalogue(const std::filesystem::path& path, const std::function<void(PoEntry)>& take) {
    const Catalogue catalogue(po_file_read(path.string().c_str(), PoCall::handler()));
    if (!catalogue) throw Error("cannot read " + path.string());
    for (const char* const* domain = po_file_domains(catalogue.get()); *domain != nullptr; ++domain) {
        const PoCursor cursor(po_message_iterator(catalogue.get(), *domain));
        while (po_message_t message = po_next_message(cursor.get())) take(read_message(message));
    }
}

void write_catalogue(const std::filesystem::path& path, const PoFile& po) {
    const Catalogue catalogue(po_file_create());
    const PoCursor cursor(po_message_iterator(catalogue.get(), nullptr));
    po_message_insert(cursor.get(), make_message(po.header));
    for (const PoEntry& entry : po.entries) po_message_insert(cursor.get(), make_message(entry));
    po_file_write(catalogue.get(), path.string().c_str(), PoCall::handler());
}

std::size_t size_of(const PoEntry& entry) {
    return 1 + entry.source.size() + entry.text.size() + entry.plurals.size();
}

/// Whether the file reads back with as much text as `po` has.
bool holds_all(const std::filesystem::path& path, const PoFile& po) {
    std::size_t wanted = size_of(po.header);
    for (const PoEntry& entry : po.entries) wanted += size_of(entry);
    std::size_t found = 0;
    try {
        read_catalogue(path, [&found](const PoEntry& entry) { found += size_of(entry); });
    } catch (const Error&) {
        return false;
    }
    return PoCall::complaints().empty() && found == wanted;
}

}  // namespace

PoFile parse_po(const std::string& name, const SourceText& source, const std::optional<std::filesystem::path>& path) {
    PoFile po;
    if (const auto& fault = source.fault()) return {.faults = {LineMap(name, source.text()).locate(*fault)}};
    const PoCall call;
    // The library reads only files, and only those with no byte-order mark.
    std::optional<DraftFile> copy;
    if (!path || !source.is_verbatim())
        copy.emplace(std::filesystem::temp_directory_path() / "katari.po").write(source.text());
    std::size_t offset = 0;
    try {
        read_catalogue(copy ? copy->path() : path.value_or(""), [&](PoEntry entry) {
            const std::size_t previous = std::exchange(offset, next_msgstr(source.text(), offset));
            entry.flags = other_flags_in(source.text().substr(previous, offset - previous));
            entry.offset = offset;
            if (entry.source.empty()) entry.flags.clear();
            const bool is_header = entry.source.empty() && entry.context.empty() && !entry.obsolete;
            if (is_header) {
                po.header = std::move(entry);
            } else {
                po.entries.push_back(std::move(entry));
            }
        });
    } catch (const Error&) {
        if (PoCall::complaints().empty()) throw;
    }
    po.language = po_field(po.header.text, "Language");
    po.story_file = po_field(po.header.text, story_file_field);
    po.faults = PoCall::complaints();
    for (Diagnostic& fault : po.faults) fault.file = name;
    return po;
}

void set_po_field(std::string& header, const char* field, const std::string& value, bool replace) {
    if (!replace && !po_field(header, field).empty()) return;
    header = PoString(po_header_set_field(header.c_str(), field, value.c_str())).get();
}

void write_po(const std::filesystem::path& path, const PoFile& po) {
    DraftFile draft(path);
    const PoCall call;
    write_catalogue(draft.path(), po);
    if (std::ranges::any_of(po.entries, [](const PoEntry& entry) { return !entry.flags.empty(); }))
        draft.write(restore_flags(read_file(draft.path())));
    // The library reports no failure to write, such as a full disk.
    if (!holds_all(draft.path(), po)) throw Error("cannot write all of " + path.string() + "; is the disk full?");
    draft.commit();
}

}  // namespace katari
