#include "core/games/skweek/lab/workbench.hpp"

#include <algorithm>

#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/skweek/rules/physics.hpp"

namespace gadgetry::skweek {
namespace {

class SkweekWorkbench final : public tiles::WalkWorkbench {
public:
    SkweekWorkbench()
        : WalkWorkbench(skweek::game(), furballPiece, "skweek/path",
                        msg("skweek", "A play counts only if every tile can still be painted.")) {}

    bool isFinished(const Gadget& /*gadget*/, std::string_view codes) const override {
        return std::ranges::none_of(codes, SkweekPhysics::needsPaint);
    }

    bool endsWithLastTask() const override { return true; }

protected:
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        tiles::Enclosure closed = ringAround(gadget, pink);
        closed.board.setGround({0, 0}, 1, blue);
        return closed;
    }
};

}  // namespace

const Workbench& workbench() {
    static const SkweekWorkbench only;
    return only;
}

}  // namespace gadgetry::skweek
