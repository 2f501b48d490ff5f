#pragma once

#include <map>
#include <string>
#include <string_view>

/// A DOT label as Graphviz would draw it, as plain text on one line.
namespace gadgetry {

/// For `label=<…>`.
std::string textOfHtmlLabel(std::string_view markup);

/// For `label="…"`. `names` holds what \N and its kin stand for. The label of a record is its
/// fields, without their ports.
std::string textOfLabel(std::string_view label, const std::map<char, std::string>& names,
                        bool isRecord);

}  // namespace gadgetry
