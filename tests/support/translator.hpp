#pragma once

#include <map>

#include "gettext/po_library.hpp"
#include "support/folder.hpp"

namespace katari {

/// Does what `katari translate` and then a translator would: `texts` are by their sources.
void translate_in(const Folder& story, const std::string& language,
                  const std::multimap<std::string, std::string>& texts = {});
PoFile read_catalogue_in(const Folder& story, const std::string& language);

}  // namespace katari
