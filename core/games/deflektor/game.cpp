#include "core/frameworks/optics/light_workbench.hpp"
#include "core/games/deflektor/rules/physics.hpp"

namespace gadgetry::deflektor {
namespace {

class Deflektor final : public optics::LightGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "deflektor",
             .name = Message::verbatim("Deflektor"),
             .summary = msg("deflektor",
                            "A game that is provably easy: every level is a question of undirected "
                            "connectivity."),
             .rules =
                 msg("deflektor",
                     "Light every orb, and then the exit. Click a mirror that the beam hits, then "
                     "where it should go. All polarisers turn one step whenever you wait."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = optics::paletteOf(
                 {"deflektor", msg("deflektor", "Laser"), msg("deflektor", "Mirror"),
                  msg("deflektor", "Orb"),
                  msg("deflektor",
                      "Lets the beam pass only along its slit. It turns with the clock.")}),
             .hardness = Hardness::InL},
            msg("maze", "Stuck: no move is left."));
        return described;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<Level>(board);
    }

    const Workbench* workbench() const override {
        static const optics::LightWorkbench workbench(*this, "deflektor/shutter");
        return &workbench;
    }
};

}  // namespace

const optics::LightGame& game() {
    static const Deflektor only;
    return only;
}

}  // namespace gadgetry::deflektor
