#include "transcode/librsvg.hpp"

#include <array>
#include <memory>
#include <vector>

#include <SDL_loadso.h>
#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/platform.hpp"
#include "base/require.hpp"

namespace katari {
namespace {

/// The libraries' names on Linux, macOS with Homebrew, and Windows with MSYS2 or conda.
constexpr std::array library_files{"librsvg-2.so.2", "librsvg-2.2.dylib", "/opt/homebrew/lib/librsvg-2.2.dylib",
                                   "librsvg-2-2.dll", "rsvg-2-2.dll"};
/// Windows does not look for a function in the libraries that another has loaded, so those are named too.
constexpr std::array windows_companions{
    "libcairo-2.dll",       "cairo.dll",         "libgio-2.0-0.dll",  "gio-2.0-0.dll",
    "libgobject-2.0-0.dll", "gobject-2.0-0.dll", "libglib-2.0-0.dll", "glib-2.0-0.dll"};

/// GLib's `GError`.
struct GlibError {
    std::uint32_t domain;
    int code;
    const char* message;
};

/// librsvg's `RsvgRectangle`.
struct RsvgViewport {
    double x, y, width, height;
};

/// The functions of librsvg, and of the cairo and GLib that it loads. They stay loaded, as GLib's types must.
class Librsvg {
public:
    Librsvg() {
        for (const char* file : library_files) {
            if (libraries_.empty()) load(file);
        }
        if (libraries_.empty() || !is_windows) return;
        for (const char* file : windows_companions) load(file);
    }

    void* find(const char* function) const {
        for (void* library : libraries_) {
            if (void* found = SDL_LoadFunction(library, function)) return found;
        }
        return nullptr;
    }

    /// The arguments must have exactly the types of the function's parameters, or be pointers where those are.
    template <class Result = void, class... Arguments>
    Result call(const char* function, Arguments... arguments) const {
        void* found = find(function);
        if (found == nullptr) throw Error(fmt::format("librsvg is installed without the function {}", function));
        return reinterpret_cast<Result (*)(Arguments...)>(found)(arguments...);
    }

    /// Takes charge of `object`, which the function named `release` frees.
    std::shared_ptr<void> own(void* object, const char* release) const {
        if (object == nullptr) return nullptr;
        return {object, reinterpret_cast<void (*)(void*)>(find(release))};
    }

private:
    void load(const char* file) {
        if (void* library = SDL_LoadObject(file)) libraries_.push_back(library);
    }

    std::vector<void*> libraries_;
};

const Librsvg& librsvg() {
    static const Librsvg loaded;
    return loaded;
}

[[noreturn]] void refuse_to_draw(const std::string& name, GlibError* error) {
    const auto owner = librsvg().own(error, "g_error_free");
    throw Error(fmt::format("cannot draw {}: {}", name, error != nullptr ? error->message : "librsvg gave no reason"));
}

std::shared_ptr<void> open_svg(std::string_view svg, const std::string& name) {
    constexpr int unlimited = 1;  // RSVG_HANDLE_FLAG_UNLIMITED, for embedded pictures of more than 10 MB.
    constexpr void* none = nullptr;
    const Librsvg& library = librsvg();
    const auto stream =
        library.own(library.call<void*>("g_memory_input_stream_new_from_data", svg.data(), std::ssize(svg), none),
                    "g_object_unref");
    GlibError* error = nullptr;
    // With no file for a base, it reads no other files.
    auto handle = library.own(
        library.call<void*>("rsvg_handle_new_from_stream_sync", stream.get(), none, unlimited, none, &error),
        "g_object_unref");
    if (!handle) refuse_to_draw(name, error);
    library.call("rsvg_handle_set_dpi", handle.get(), 96.0);
    return handle;
}

}  // namespace

bool has_librsvg() {
    return librsvg().find("rsvg_handle_render_document") != nullptr;
}

std::string decode_base64(const std::string& text) {
    std::size_t size = 0;
    const auto bytes = librsvg().own(librsvg().call<void*>("g_base64_decode", text.c_str(), &size), "g_free");
    return size == 0 ? std::string() : std::string(static_cast<const char*>(bytes.get()), size);
}

std::string encode_base64(std::string_view bytes) {
    const auto text = librsvg().own(librsvg().call<void*>("g_base64_encode", bytes.data(), bytes.size()), "g_free");
    return static_cast<const char*>(text.get());
}

Bitmap draw_with_librsvg(std::string_view svg, Vec2 size, float scale, const std::string& name) {
    KATARI_REQUIRE(has_librsvg());
    constexpr int premultiplied_argb = 0;  // CAIRO_FORMAT_ARGB32
    const Librsvg& library = librsvg();
    const auto handle = open_svg(svg, name);
    Bitmap bitmap(nearest_size(size * scale));
    const auto surface =
        library.own(library.call<void*>("cairo_image_surface_create_for_data", bitmap.pixels.data(), premultiplied_argb,
                                        bitmap.width, bitmap.height, bitmap.width * int{sizeof(Pixel)}),
                    "cairo_surface_destroy");
    const auto canvas = library.own(library.call<void*>("cairo_create", surface.get()), "cairo_destroy");
    const RsvgViewport viewport{0, 0, size.x, size.y};
    library.call("cairo_scale", canvas.get(), bitmap.width / viewport.width, bitmap.height / viewport.height);
    GlibError* error = nullptr;
    if (library.call<int>("rsvg_handle_render_document", handle.get(), canvas.get(), &viewport, &error) == 0)
        refuse_to_draw(name, error);
    library.call("cairo_surface_finish", surface.get());
    for (Pixel& pixel : bitmap.pixels) pixel = to_straight_alpha(pixel);
    return bitmap;
}

}  // namespace katari
