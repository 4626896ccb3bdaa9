#pragma once

#include "base/diagnostic.hpp"
#include "markup/vocabulary.hpp"

namespace katari {

/// Fills in a tag from what follows its name: values in order, or as `name=value`, in quotes if they
/// hold spaces. A tag whose one parameter is text takes all of `source` for it.
/// Faults are at offsets into `source`.
Tag read_arguments(const Signature& signature, std::string_view source, std::vector<Fault>& faults);

}  // namespace katari
