#include "pack/subset.hpp"

#include <hb-ot.h>
#include <hb-subset.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"

namespace katari {
namespace {

using Face = Handle<hb_face_t, hb_face_destroy>;
using Blob = Handle<hb_blob_t, hb_blob_destroy>;

/// The high bits of an index name a variable font's instance, which the subsetter does not want.
Face open_face(const FontFace& face) {
    const Blob bytes(face.bytes ? hb_blob_create(face.bytes->data(), static_cast<unsigned>(face.bytes->size()),
                                                 HB_MEMORY_MODE_READONLY, nullptr, nullptr)
                                : hb_blob_create_from_file(face.file.string().c_str()));
    return Face(hb_face_create(bytes.get(), face.index & 0xFFFF));
}

void keep_all(hb_set_t* set) {
    hb_set_clear(set);
    hb_set_invert(set);
}

}  // namespace

std::string subset_face(const FontFace& face, const std::set<char32_t>& characters, SubsetMode mode) {
    const Face source = open_face(face);
    const Handle<hb_subset_input_t, hb_subset_input_destroy> input(hb_subset_input_create_or_fail());
    if (!input) throw std::bad_alloc();
    const auto set = [&](hb_subset_sets_t which) { return hb_subset_input_set(input.get(), which); };
    for (const char32_t character : characters) hb_set_add(set(HB_SUBSET_SETS_UNICODE), character);
    keep_all(set(HB_SUBSET_SETS_NAME_ID));
    unsigned flags = HB_SUBSET_FLAGS_NOTDEF_OUTLINE;
    if (mode == SubsetMode::whole) keep_all(set(HB_SUBSET_SETS_UNICODE));
    if (mode == SubsetMode::smallest) {
        flags |= HB_SUBSET_FLAGS_NO_HINTING;
        // It would bring in every other region's form of each Chinese character.
        hb_set_del(set(HB_SUBSET_SETS_LAYOUT_FEATURE_TAG), HB_TAG('l', 'o', 'c', 'l'));
    }
    // The subsetter cannot renumber glyphs in the older tables for kerning and shaping, and would drop them.
    for (const hb_tag_t table : {HB_TAG('k', 'e', 'r', 'n'), HB_TAG('k', 'e', 'r', 'x'), HB_TAG('m', 'o', 'r', 'x')}) {
        if (mode == SubsetMode::smallest ||
            hb_blob_get_length(Blob(hb_face_reference_table(source.get(), table)).get()) == 0)
            continue;
        hb_set_del(set(HB_SUBSET_SETS_DROP_TABLE_TAG), table);
        hb_set_add(set(HB_SUBSET_SETS_NO_SUBSET_TABLE_TAG), table);
        flags |= HB_SUBSET_FLAGS_RETAIN_GIDS;
        if (table == HB_TAG('m', 'o', 'r', 'x')) keep_all(set(HB_SUBSET_SETS_GLYPH_INDEX));
    }
    hb_subset_input_set_flags(input.get(), flags);
    const Face result(hb_subset_or_fail(source.get(), input.get()));
    if (!result) throw Error("cannot cut down the font " + face.file.filename().string());
    const Blob bytes(hb_face_reference_blob(result.get()));
    unsigned length = 0;
    const char* data = hb_blob_get_data(bytes.get(), &length);
    return {data, length};
}

std::string licence_of(const FontFace& face) {
    const Face opened = open_face(face);
    std::string licence;
    for (const hb_ot_name_id_t id : {HB_OT_NAME_ID_COPYRIGHT, HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL}) {
        unsigned size = hb_ot_name_get_utf8(opened.get(), id, HB_LANGUAGE_INVALID, nullptr, nullptr) + 1;
        std::string text(size, '\0');
        hb_ot_name_get_utf8(opened.get(), id, HB_LANGUAGE_INVALID, &size, text.data());
        if (size > 0) licence.append(text, 0, size).push_back('\n');
    }
    return licence;
}

}  // namespace katari
