#pragma once

#include <vector>

#include <QString>

#include "core/document/document.hpp"

namespace gadgetry {

/// The documents in resources/examples/<game id>, in the order of their file names.
std::vector<Document> examplesOf(const Game& game);

/// An example's title is translated; a user's own title passes through.
QString titleOf(const Document& document);
QString titleOf(const Gadget& gadget);

}  // namespace gadgetry
