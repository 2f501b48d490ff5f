#pragma once

#include "core/base/json.hpp"
#include "core/lab/gadget.hpp"

namespace gadgetry {

/// A document's "lab" key. Call the reader inside `guarded`.
Design readDesign(const JsonView& lab, const Board& board);
/// Ports and marks on elements that the board has lost are left out.
Json designJson(const Design& design, const Board& board);

}  // namespace gadgetry
