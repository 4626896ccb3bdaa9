#include "save/variables_json.hpp"

#include "story/matching/renames.hpp"

namespace katari {

StoredJson store_declarations(const Story& story, const SetSites& sites, const std::vector<bool>& surveyed,
                              std::size_t first, std::size_t end) {
    StoredJson declared = StoredJson::object();
    for (std::size_t variable = first; variable < end; ++variable) {
        StoredJson& row = declared[story.scope.variables[variable]];
        row.push_back(store_value(story.scope.initial[variable]));
        if (!surveyed[variable]) continue;
        // Past this, a moved step is known by the counts alone. A `lasting` variable needs all its steps' keys.
        constexpr std::size_t most_sites = 500;
        StoredJson& listed = row.emplace_back(StoredJson::array());
        if (sites[variable].size() > most_sites && variable < story.first_lasting) continue;
        for (const SetSite& site : sites[variable]) {
            StoredJson& stored = listed.emplace_back(StoredJson::array({site.fingerprint, site.context}));
            if (site.lasting_key != 0) stored.push_back(site.lasting_key);
        }
    }
    return declared;
}

StoredJson store_set_counts(const Story& story, const SetCounts& counts) {
    StoredJson stored = StoredJson::object();
    for (const auto& [set, count] : counts)
        stored[story.scope.variables[set.first]].push_back(StoredJson::array({set.second, count}));
    return stored;
}

void restore_declarations(const Story& story, const StoredJson& stored, bool were_lasting, Route& route) {
    for (const auto& [name, row] : stored.get_ref<const StoredJson::object_t&>()) {
        Value first = restore_value(row.at(0));
        const auto variable = find_variable(story, name);
        if (!variable || type_of(first) != type_of(story.scope.initial[*variable])) continue;
        // One that has only now become `lasting` has no stored value yet.
        route.was_declared[*variable] = were_lasting || *variable < story.first_lasting;
        route.first_values[*variable] = std::move(first);
        route.was_surveyed[*variable] = row.size() > 1;
        if (row.size() == 1) continue;
        for (const StoredJson& site : row[1].get_ref<const StoredJson::array_t&>()) {
            route.set_sites[*variable].push_back(
                {site.at(0), site.at(1), were_lasting ? site.at(2).get<std::uint64_t>() : 0});
        }
    }
}

void restore_sets_ahead(const Story& story, const StoredJson& stored, Route& route) {
    for (const auto& [name, counts] : stored.get_ref<const StoredJson::object_t&>()) {
        const auto variable = find_variable(story, name);
        if (!variable) continue;
        for (const StoredJson& count : counts.get_ref<const StoredJson::array_t&>())
            route.sets_ahead[{*variable, count.at(0).get<std::uint32_t>()}] = count.at(1).get<std::uint32_t>();
    }
}

}  // namespace katari
