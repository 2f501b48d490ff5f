#pragma once

#include "core/registry/catalog.hpp"

/// The games that come with Gadgetry. Only a program's `main` and tests need this header: all else
/// is handed a Catalog.
namespace gadgetry {

/// A program that adds games of its own begins with a copy.
const Catalog& builtInCatalog();

/// Short for those of the built-in catalog.
const std::vector<const Game*>& games();
const std::vector<std::reference_wrapper<const Route>>& routes();
const Game* findGame(std::string_view id);
const Route* findRoute(std::string_view sourceGame, std::string_view targetGame,
                       std::string_view id);

}  // namespace gadgetry
