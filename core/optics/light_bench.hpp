#pragma once

#include "core/optics/light_game.hpp"
#include "core/tiles/rig.hpp"

namespace gadgetry::optics {

/// Above the gadget, a row of mirrors sends the beam through a teleporter into any of its ways.
class LightBench final : public tiles::TileBench {
public:
    LightBench(const LightGame& game, const std::string& starter);

    void forEachRig(const Gadget& gadget, Budget& budget, const RigUser& use) const override;

protected:
    std::vector<Diagnostic> validateDrawing(const Gadget& gadget) const override;
};

}  // namespace gadgetry::optics
