#pragma once

#include <map>
#include <string>

/// Fonts of kinds that no package has, made by adding tables to an installed one.
namespace katari {

/// The bytes of the installed font.
std::string installed_font(const std::string& family, bool bold = false);

/// Each number as two bytes, high first.
std::string shorts(std::initializer_list<int> numbers);

/// A TrueType `font`, with these tables as well, by tag.
std::string with_tables(const std::string& font, std::map<std::string, std::string> tables);

/// `font` with an axis of weight and nine named instances, all of which look the same.
std::string made_variable(const std::string& font);

}  // namespace katari
