#include "core/frameworks/optics/light_workbench.hpp"
#include "core/games/mindbender/rules/physics.hpp"

namespace gadgetry::mindbender {
namespace {

class Mindbender final : public optics::LightGame {
public:
    const Descriptor& descriptor() const override {
        static const Descriptor described = tiles::asTilePuzzle(
            {.id = "mindbender",
             .name = Message::verbatim("Mindbender"),
             .summary =
                 msg("mindbender",
                     "A polariser can stand only one way at a time. That gives light a direction."),
             .rules =
                 msg("mindbender",
                     "Light every kettle, and then the exit. Click a gnome that the beam hits, "
                     "then where it should go. Click a polariser that stops the beam to turn it."),
             .question = {},
             .citation = {},
             .sides = {},
             .palette = optics::paletteOf(
                 {"mindbender", msg("mindbender", "Wizard"), msg("mindbender", "Gnome"),
                  msg("mindbender", "Kettle"),
                  msg("mindbender",
                      "Lets the beam pass only along its slit. The player turns it.")}),
             .hardness = Hardness::NL},
            msg("maze", "Stuck: no move is left."));
        return described;
    }

    std::unique_ptr<tiles::Physics> physicsOf(const Board& board) const override {
        return std::make_unique<Level>(board);
    }

    const Workbench* workbench() const override {
        static const optics::LightWorkbench workbench(*this, "mindbender/node");
        return &workbench;
    }
};

}  // namespace

const optics::LightGame& game() {
    static const Mindbender only;
    return only;
}

}  // namespace gadgetry::mindbender
