#pragma once

#include "core/document/document.hpp"

namespace gadgetry {

/// A list, in words, of what a document holds and its copy in another format lacks. Empty if
/// nothing is lost.
Message whatIsLost(const Document& whole, const Document& copy);

}  // namespace gadgetry
