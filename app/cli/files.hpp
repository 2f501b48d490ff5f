#pragma once

#include "app/cli/commands.hpp"
#include "core/document/document.hpp"

/// Reading and writing for the commands: warnings are printed and errors refused.
namespace gadgetry::cli {

Document load(const Arguments& arguments);
/// Also refuses a position that cannot be played.
Document loadPlayable(const Arguments& arguments);
void save(const Document& document, const std::string& path);

}  // namespace gadgetry::cli
