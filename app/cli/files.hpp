#pragma once

#include "app/cli/commands.hpp"
#include "core/document/document.hpp"

/// Reading and writing for the commands: warnings are printed and errors refused.
namespace gadgetry::cli {

/// A record becomes the position that it has reached.
Document load(const Arguments& arguments, Console& console);
Document loadWhole(const Arguments& arguments, Console& console, Demand demand);
Gadget loadGadget(const Catalog& catalog, const std::string& path);
/// From --set and --gadget.
Variation variationOf(const Arguments& arguments, const Route& route);
/// Warns of what the format does not keep.
void save(const Catalog& catalog, const Document& document, const std::string& path);
/// Writes what a command has made of its FILE to its output. That is FILE itself only if nothing is
/// lost.
void saveEdited(Document document, const Arguments& arguments);

[[noreturn]] void refuseToReplace(const std::string& path);
bool isSameFile(const std::string& one, const std::string& other);
/// Refuses an output that is one of the command's inputs, unless the command edits that file.
void requireInputsKept(const Arguments& arguments, const std::string& command);

}  // namespace gadgetry::cli
