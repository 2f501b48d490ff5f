#include "core/games/pac_man/lab/workbench.hpp"

#include <algorithm>

#include "core/board/direction.hpp"
#include "core/board/grid_json.hpp"
#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/pac_man/rules/physics.hpp"

namespace gadgetry::pacman {
namespace {

/// The gadget's own, and one for each way.
int nearPillsOf(const Gadget& gadget) {
    const auto own = std::ranges::count_if(gadget.board.stacks(), [](const auto& entry) {
        return entry.second.front().kind == powerPillPiece;
    });
    return static_cast<int>(own) + countOf(gadget.design.ports);
}

int farPillsOf(const Gadget& gadget) {
    return std::max(0, gadget.design.checkedUpTo.value_or(0) - nearPillsOf(gadget));
}

/// A lane leads on from the ring's top right corner, and is longer than a pill lasts.
void addFarPills(Board& board, int pills, Cell ringCorner) {
    const int first = ringCorner.x + board.setting(powerSetting).value_or(1);
    const Extent extent{std::max(board.extent().width, first + pills + 1), board.extent().height};
    if (const std::optional<Message> reason = whyTooLarge(extent)) {
        refuse(*reason);
    }
    board.setExtent(extent);
    board.setGround(ringCorner, first + pills - ringCorner.x, lane);
    for (int pill = 0; pill < pills; ++pill) {
        board.setStack(ElementId::of({first + pill, ringCorner.y}), {{powerPillPiece}});
    }
}

class PacManWorkbench final : public tiles::WalkWorkbench {
public:
    PacManWorkbench() : WalkWorkbench(pacman::game(), eaterPiece, pacManOptions()) {}

    bool isFinished(const Gadget& /*gadget*/, std::string_view codes) const override {
        return codes.find_first_not_of(PacManPhysics::noPill) == std::string_view::npos;
    }

    bool endsWithLastTask() const override { return true; }

    Message describeRigs(const Gadget& gadget) const override {
        return msg("pacman",
                   "Every play was explored by the game's rules, in a rig that joins the ways and "
                   "has a power pill outside each. Power pills in all: %1.")
            .arg(nearPillsOf(gadget) + farPillsOf(gadget));
    }

protected:
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        tiles::Enclosure closed = ringAround(gadget, lane);
        const auto putPill = [&](Cell cell, PieceKind kind) {
            closed.board.setGround(cell, 1, lane);
            closed.board.setStack(ElementId::of(cell), {{kind}});
        };
        putPill({0, 0}, pillPiece);
        for (const Port& port : gadget.design.ports) {
            if (outwardFrom(port.at.cell(), gadget.board.extent())) {
                putPill(tiles::supplyOf(gadget, port, closed.corner), powerPillPiece);
            }
        }
        for (const auto& [key, value] : gadget.board.settings()) {
            closed.board.setSetting(key, value);
        }
        if (const int pills = farPillsOf(gadget); pills > 0) {
            addFarPills(closed.board, pills,
                        closed.corner + Cell{gadget.board.extent().width + 1, -2});
        }
        return closed;
    }

private:
    static Options pacManOptions() {
        Options options = walkOptions(
            pacman::game(), "pac-man/road",
            msg("pacman",
                "+a eats the power pill that lies outside a. The player can wait outside, and so "
                "enters at every phase."),
            Sides::Heeded);
        options.supplies = true;
        options.words.switchedOn = msg("pacman", "Pac-Man has eaten the power pill outside %1.");
        options.words.on = msg("pacman", "pill");
        return options;
    }
};

}  // namespace

const Workbench& workbench() {
    static const PacManWorkbench only;
    return only;
}

}  // namespace gadgetry::pacman
