#pragma once

#include "core/lab/completion/designer.hpp"

namespace gadgetry::snowman {

/// Proposes gadgets together with a play that does what the contract demands.
const Designer& designer();

}  // namespace gadgetry::snowman
