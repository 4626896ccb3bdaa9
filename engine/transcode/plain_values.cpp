#include "transcode/plain_values.hpp"

#include <array>
#include <string>

#include "base/color.hpp"
#include "base/unicode.hpp"
#include "transcode/svg_document.hpp"

namespace katari::plain {
namespace {

std::optional<float> whole_number(std::string_view value) {
    const std::optional<float> number = take_svg_number(value);
    return value.empty() ? number : std::nullopt;
}

/// Follows a path's commands, to find those that NanoSVG gets wrong.
class PathReader {
public:
    explicit PathReader(std::string_view path) : rest_(path) {}

    bool is_plain() {
        if (!rest_.starts_with('M') && !rest_.starts_with('m')) return false;
        while (!rest_.empty()) {
            const char command = rest_.front();
            rest_.remove_prefix(1);
            if (!read_command(command)) return false;
        }
        return true;
    }

private:
    bool read_command(char command) {
        constexpr std::string_view commands = "zhvmltsqca";
        constexpr std::array<std::size_t, commands.size()> argument_counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
        const bool is_relative = command >= 'a';
        char kind = is_relative ? command : static_cast<char>(command - 'A' + 'a');
        const std::size_t nth = commands.find(kind);
        if (nth == std::string_view::npos) return false;
        std::vector<float> numbers;
        while (const std::optional<float> number = take_number(kind, numbers.size())) numbers.push_back(*number);

        const std::size_t count = argument_counts[nth];
        if (count == 0) return numbers.empty() && add_segment(kind, start_);
        if (numbers.empty() || numbers.size() % count != 0) return false;
        for (std::size_t end = count; end <= numbers.size(); end += count) {
            const Vec2 origin = is_relative ? at_ : Vec2{};
            const float last = numbers[end - 1];
            Vec2 to = at_;
            if (kind != 'v') to.x = origin.x + (kind == 'h' ? last : numbers[end - 2]);
            if (kind != 'h') to.y = origin.y + last;
            if (!add_segment(kind, to)) return false;
            if (kind == 'm') kind = 'l';
        }
        return true;
    }

    /// An arc's two flags may be written with nothing after them, as in `011`, which NanoSVG would read as one number.
    std::optional<float> take_number(char kind, std::size_t nth) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,"), rest_.size()));
        const bool is_flag = kind == 'a' && (nth % 7 == 3 || nth % 7 == 4);
        if (is_flag && rest_.find_first_of(" ,-") != 1) return std::nullopt;
        return take_svg_number(rest_);
    }

    bool add_segment(char kind, Vec2 to) {
        constexpr float shortest_line = 0.1F;
        const auto is_last = [this](std::string_view kinds) { return kinds.find(last_) != std::string_view::npos; };
        // NanoSVG mirrors the last control point even where that was of the other kind of curve.
        if ((kind == 's' && is_last("qt")) || (kind == 't' && is_last("cs"))) return false;
        // NanoSVG drops the dot that round caps make of a line with no length.
        if (last_ == 'm' && kind != 'm' && std::hypot(to.x - at_.x, to.y - at_.y) < shortest_line) return false;
        if (kind == 'm') start_ = to;
        at_ = to;
        last_ = kind;
        return true;
    }

    std::string_view rest_;
    Vec2 at_;
    Vec2 start_;
    char last_ = 'z';
};

}  // namespace

bool is_number(std::string_view value) {
    return whole_number(value).has_value();
}

bool is_size(std::string_view value) {
    return whole_number(value) > 0.F;
}

bool is_share(std::string_view value) {
    const std::optional<float> number = whole_number(value);
    return number >= 0.F && number <= 1.F;
}

bool is_color(std::string_view value) {
    return value.size() <= 7 && parse_color(value).has_value();
}

bool is_transform(std::string_view value) {
    while (!value.empty()) {
        const std::size_t open = value.find('(');
        if (open == std::string_view::npos) return false;
        const std::string_view name = trim(value.substr(0, open));
        value.remove_prefix(open + 1);
        std::size_t count = 0;
        while (take_svg_number(value)) ++count;
        const bool is_known = (name == "translate" && (count == 1 || count == 2)) ||
                              (name == "rotate" && (count == 1 || count == 3)) || (name == "scale" && count == 1);
        if (!is_known || !value.starts_with(')')) return false;
        value.remove_prefix(1);
    }
    return true;
}

bool is_path(std::string_view value) {
    return PathReader(value).is_plain();
}

bool is_point_list(std::string_view value) {
    return value.find_first_not_of("0123456789.-, ") == std::string_view::npos && is_path('M' + std::string(value));
}

}  // namespace katari::plain
