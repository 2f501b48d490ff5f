#pragma once

#include "app/cli/commands.hpp"
#include "core/document/document.hpp"

/// Reading and writing for the commands: warnings are printed and errors refused.
namespace gadgetry::cli {

Document load(const Arguments& arguments, Demand demand = Demand::Playable);
void save(const Document& document, const std::string& path);

}  // namespace gadgetry::cli
