#pragma once

#include "core/board/patch.hpp"

namespace gadgetry {

/// One piece and the others that name it share a colour without anyone choosing one.
Tint tintFor(const Piece& piece, const std::string& name);
/// For a plate or a line: what it works, and `art` with "-opens", "-closes" or "-both" added.
Look lookOfTrigger(const Piece& piece, const std::string& art);

}  // namespace gadgetry
