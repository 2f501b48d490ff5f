#pragma once

#include "core/game/abilities.hpp"

namespace gadgetry::hive {

/// A piece that is drawn leaves its hand, and one that is erased goes back there while its side has
/// less than a standard set.
class HiveDrawing : public MidGameDrawing {
public:
    void followDrawing(const Patch& drawn, BoardEdit& edit) const override;
};

}  // namespace gadgetry::hive
