#include "script/yaml/source_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/ucnv.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr const char* save_as_utf8 = "Save the file as UTF-8.";

std::string transcode(std::string_view bytes, const std::string& from, const std::string& to) {
    std::string result(bytes.size() * 2 + 2, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const int length = ucnv_convert(to.c_str(), from.c_str(), result.data(), static_cast<int>(result.size()),
                                    bytes.data(), static_cast<int>(bytes.size()), &status);
    if (U_FAILURE(status)) throw Error(fmt::format("cannot convert from {}: {}", from, u_errorName(status)));
    result.resize(length);
    return result;
}

bool is_forbidden(char byte) {
    return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
}

}  // namespace

std::string apply_edits(std::string_view text, std::span<const Edit> edits) {
    std::string result;
    std::size_t copied = 0;
    for (const Edit& edit : edits) {
        result += text.substr(copied, edit.offset - copied);
        result += edit.text;
        copied = edit.offset + edit.length;
    }
    result += text.substr(copied);
    return result;
}

SourceText::SourceText(std::string bytes) : text_(std::move(bytes)) {
    UErrorCode status = U_ZERO_ERROR;
    int mark_length = 0;
    const int head = static_cast<int>(std::min<std::size_t>(text_.size(), 8));
    if (const char* marked = ucnv_detectUnicodeSignature(text_.data(), head, &mark_length, &status)) {
        encoding_ = marked;
        byte_order_mark_ = text_.substr(0, mark_length);
        text_.erase(0, mark_length);
    } else if (text_.size() >= 2 && (text_[0] == '\0') != (text_[1] == '\0')) {
        encoding_ = text_[0] == '\0' ? "UTF-16BE" : "UTF-16LE";  // YAML's own rule for a file with no mark.
    }

    if (encoding_.starts_with("UTF-16")) {
        decode_utf16();
    } else if (encoding_ != "UTF-8") {
        text_.clear();
        fault_ = {"encoding", 0, fmt::format("this file is in {}", encoding_), save_as_utf8};
    }
    end_lines_with_line_feeds();
    if (!fault_) check_characters();
}

void SourceText::decode_utf16() {
    std::string decoded = transcode(text_, encoding_, "UTF-8");
    if (transcode(decoded, "UTF-8", encoding_) != text_) {
        fault_ = {"encoding", decoded.find("\uFFFD"), "this UTF-16 file is damaged", save_as_utf8};
    }
    text_ = std::move(decoded);
}

void SourceText::check_characters() {
    const std::size_t invalid = find_invalid_utf8(text_);
    const auto control = static_cast<std::size_t>(std::ranges::find_if(text_, is_forbidden) - text_.begin());
    if (invalid < control || (control < text_.size() && text_[control] == '\0')) {
        fault_ = {"encoding", std::min(invalid, control), "this file is not in UTF-8", save_as_utf8};
    } else if (control < text_.size()) {
        // yaml-cpp would take one of these for the end of the file.
        fault_ = {"control-character", control,
                  fmt::format("there is an invisible control character here, U+{:04X}", int{text_[control]}),
                  "Delete it."};
    }
}

void SourceText::end_lines_with_line_feeds() {
    for (std::size_t at = text_.find('\r'); at != std::string::npos; at = text_.find('\r', at + 1)) {
        if (text_[at + 1] == '\n') continue;
        text_[at] = '\n';
        lone_returns_.push_back(at);
    }
}

std::string SourceText::edited_bytes(std::vector<Edit> edits) const {
    std::string original = text_;
    for (const std::size_t at : lone_returns_) original[at] = '\r';

    const std::size_t first_end = std::min(original.find_first_of("\r\n"), original.size());
    const std::string line_end = original.substr(first_end, original.compare(first_end, 2, "\r\n") == 0 ? 2 : 1);
    for (Edit& edit : edits) {
        if (edit.text.ends_with('\n')) edit.text.replace(edit.text.size() - 1, 1, line_end);
    }
    const std::string edited = apply_edits(original, edits);
    return byte_order_mark_ + (encoding_ == "UTF-8" ? edited : transcode(edited, "UTF-8", encoding_));
}

}  // namespace katari
