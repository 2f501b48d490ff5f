#pragma once

#include "app/cli/commands.hpp"
#include "core/document/document.hpp"

/// Reading and writing for the commands: warnings are printed and errors refused.
namespace gadgetry::cli {

/// A record becomes the position that it has reached.
Document load(const Arguments& arguments, Console& console);
Document loadWhole(const Arguments& arguments, Console& console, Demand demand);
Gadget loadGadget(const std::string& path);
/// From --set and --gadget.
Variation variationOf(const Arguments& arguments, const Route& route);
void save(const Document& document, const std::string& path);

}  // namespace gadgetry::cli
