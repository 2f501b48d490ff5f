#pragma once

#include "app/cli/commands.hpp"
#include "core/document/document.hpp"

/// Reading and writing for the commands: warnings are printed and errors refused.
namespace gadgetry::cli {

Document load(const Arguments& arguments, Demand demand = Demand::Playable);
Gadget loadGadget(const std::string& path);
/// From --set and --gadget.
Variation variationOf(const Arguments& arguments, const Route& route);
void save(const Document& document, const std::string& path);

}  // namespace gadgetry::cli
