#pragma once

#include "core/frameworks/optics/light_game.hpp"
#include "core/frameworks/tiles/rig.hpp"

namespace gadgetry::optics {

/// Above the gadget, a row of mirrors sends the beam through a teleporter into any of its ways.
class LightWorkbench final : public tiles::TileWorkbench {
public:
    LightWorkbench(const LightGame& game, const std::string& starter);

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override;

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override;
};

}  // namespace gadgetry::optics
