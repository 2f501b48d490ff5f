#pragma once

#include "core/lab/completion/completion.hpp"

namespace gadgetry::completion {

/// Looks for a gadget with the same ports and contract that is less by `sizeOf`, or no more in a
/// smaller frame. It cuts out rows, columns and nodes, and completes ever larger windows anew.
///
/// It uses only kinds of pieces and ground that the gadget has, and keeps each condition that the
/// gadget meets. If a region is marked, nothing else changes. When the budget is spent it gives the
/// smallest so far. Fails on a gadget that does not keep its contract.
Result<Conclusion> shrinkGadget(const Game& game, const Gadget& gadget, const Freedom& freedom,
                                Budget& budget, const Observer& observer = {});

}  // namespace gadgetry::completion
