#include "phrases/built_in.hpp"

#include <map>

#include "base/language.hpp"
#include "base/unicode.hpp"

namespace katari {

const PhraseList& built_in_phrases(std::string_view language) {
    switch (region_of(language)) {
        case HanRegion::simplified: return simplified_chinese_phrases;
        case HanRegion::traditional:
        case HanRegion::hong_kong: return traditional_chinese_phrases;
        case HanRegion::japanese: return japanese_phrases;
        case HanRegion::korean: return korean_phrases;
        case HanRegion::none: break;
    }
    static const std::map<std::string, const PhraseList*> others{{"de", &german_phrases},
                                                                 {"es", &spanish_phrases},
                                                                 {"fr", &french_phrases},
                                                                 {"pt", &portuguese_phrases},
                                                                 {"ru", &russian_phrases}};
    const auto found = others.find(fold(language.substr(0, language.find_first_of("-_"))));
    return found != others.end() ? *found->second : english_phrases;
}

}  // namespace katari
