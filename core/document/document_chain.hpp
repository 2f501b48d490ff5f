#pragma once

#include "core/document/document.hpp"

namespace gadgetry {

/// The chain to watch for a document that has a derivation. It is built anew, and that is used if
/// it gives the board that was built then. Otherwise it is the one that the document holds or, for
/// want of that, its board in one step, marked as outdated. Fails only when the budget is spent.
Result<Chain> chainToWatch(const Document& document, Budget& budget);

}  // namespace gadgetry
