#pragma once

#include "core/completion/designer.hpp"

namespace gadgetry::snowman {

/// Proposes gadgets together with a play that does what the contract demands.
const Designer& designer();

}  // namespace gadgetry::snowman
