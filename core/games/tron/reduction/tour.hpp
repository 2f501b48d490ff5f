#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::tron {

/// Metatheorem 1: opponents draw the faces, and only a tour of all locations outlasts them.
std::shared_ptr<const Reduction> tourLevel();

}  // namespace gadgetry::tron
