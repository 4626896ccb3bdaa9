#include "packed/packed_story.hpp"

#include "compiled/compiled_story.hpp"
#include "packed/manifest.hpp"
#include "text/segmenter.hpp"
#include "vfs/disk_files.hpp"

namespace katari {

namespace fs = std::filesystem;

std::shared_ptr<StoryBundle> open_packed(const fs::path& path, std::shared_ptr<FontSource> spare) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(path));
    const auto pack = std::make_shared<DiskFiles>(folder);
    const Manifest manifest = read_manifest(*pack);
    if (fs::exists(folder / packed_name::dictionaries)) add_dictionaries(pack->read(packed_name::dictionaries));

    CompiledStory compiled = open_compiled_story(pack);
    compiled.story.files = std::make_shared<DiskFiles>(folder / packed_name::assets);
    const auto translate = [from = std::move(compiled.translate)](const StoryBundle& bundle,
                                                                  const std::string& language) {
        return from(bundle.story, language);
    };
    return std::make_shared<StoryBundle>(StoryBundle{std::move(compiled.story), std::move(compiled.theme),
                                                     packed_typesetter(manifest, std::move(spare)), translate,
                                                     manifest.language_names, folder / packed_name::icon});
}

bool is_packed(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path / packed_name::marker, ignored);
}

}  // namespace katari
