#include "core/frameworks/optics/light_workbench.hpp"

#include <algorithm>

#include "core/board/edit/pieces.hpp"

namespace gadgetry::optics {
namespace {

constexpr Cell gadgetCorner{1, 4};
constexpr int selectorRow = 1;

tiles::Enclosure encloseInLight(const Gadget& gadget, const Palette& palette) {
    const Extent inner = gadget.board.extent();
    const int ways = countOf(gadget.design.ports);
    Board board(BoardKind::Grid);
    board.setExtent({std::max(inner.width + 2, 2 * ways + 3), gadgetCorner.y + inner.height + 1});
    BoardEdit edit(board);
    pasteFragment(edit, palette, gadget.board, gadgetCorner);
    NamePool names = pieceNames(board);
    const auto place = [&](Cell cell, Piece piece) {
        edit.setGround(cell, 1, space);
        edit.put(palette, ElementId::of(cell), std::move(piece));
    };
    edit.setGround({0, selectorRow}, 2 * ways + 1, space);
    place({0, selectorRow}, {sourcePiece, static_cast<int>(Direction::Right)});
    place({board.extent().width - 1, board.extent().height - 1}, {exitPiece});
    for (int way = 0; way < ways; ++way) {
        const Port& port = gadget.design.ports[way];
        const Direction outward = outwardFrom(port.at.cell(), inner).value_or(Direction::Left);
        const std::string name = names.like(port.name);
        place(tiles::thresholdOf(gadget, port, gadgetCorner),
              {teleporterPiece, static_cast<int>(opposite(outward)), name});
        place({2 * way + 2, selectorRow - 1}, {teleporterPiece,
                                               static_cast<int>(Direction::Down),
                                               names.like(name + "′"),
                                               {{LinkKind(0), name}}});
        place({2 * way + 2, selectorRow}, {mirrorPiece});
    }
    return {std::move(board), gadgetCorner};
}

class LightRig final : public tiles::TileRig {
public:
    LightRig(const tiles::TileGame& game, const Gadget& gadget)
        : TileRig(game, gadget, encloseInLight(gadget, game.descriptor().palette)),
          optics_(board()),
          box_{gadgetCorner, gadget.board.extent()} {
        for (const Port& port : gadget.design.ports) {
            thresholds_.push_back(tiles::thresholdOf(gadget, port, gadgetCorner));
        }
    }

protected:
    /// A visit lasts while the beam enters by one way. Its exit is where the beam left at the last.
    bool watch(const Passage& passage, Trip& /*trip*/, std::optional<Event>& event) const override {
        if (box_.contains(passage.move.at)) {
            return true;
        }
        const auto [entry, exit] = courseIn(passage.before);
        if (entry != outside && entry != courseIn(passage.after).first) {
            event = visitEvent(ports()[entry].name, ports()[exit == outside ? entry : exit].name);
        }
        return true;
    }

private:
    /// The way by which the beam enters, and the other way by which it leaves.
    std::pair<int, int> courseIn(const tiles::State& state) const {
        int entry = outside;
        for (const Ray& arrival :
             optics_.beam([&](Cell cell) { return physics().at(state, cell); })) {
            entry = entry != outside ? entry : wayAt(arrival.at - hopOf(arrival.heading));
            const int exit = wayAt(arrival.at);
            if (entry != outside && exit != outside) {
                return {entry, exit != entry && leadsOut(arrival) ? exit : outside};
            }
        }
        return {entry, outside};
    }

    int wayAt(Cell cell) const {
        const auto found = std::ranges::find(thresholds_, cell);
        return found == thresholds_.end() ? outside : static_cast<int>(found - thresholds_.begin());
    }

    bool leadsOut(Ray arrival) const {
        const auto facing = static_cast<Direction>(optics_.pieceAt(arrival.at)->variant);
        return arrival.heading == headingOf(opposite(facing));
    }

    Optics optics_;
    CellBox box_;
    std::vector<Cell> thresholds_;
};

}  // namespace

LightWorkbench::LightWorkbench(const LightGame& game, const std::string& starter)
    : TileWorkbench(
          game,
          {.portHelp = msg("tiles",
                           "Click a cell on the border to make it a way in and out. Click a "
                           "port to remove it."),
           .legend =
               msg("optics", "a → b: a beam that enters straight by a can leave straight by b."),
           .contracts = {StandardContract::Wire, StandardContract::Join},
           .starter = starter},
          msg("optics",
              "Every setting of the mirrors and polarisers was explored, in a rig that sends "
              "the beam into any way.")) {}

void LightWorkbench::forEachRig(const Gadget& gadget, Budget& /*budget*/,
                                const RigUser& use) const {
    LightRig rig(game(), gadget);
    use(rig);
}

std::vector<Diagnostic> LightWorkbench::validateDrawing(const Gadget& gadget) const {
    std::vector<Diagnostic> problems = TileWorkbench::validateDrawing(gadget);
    for (const PieceKind kind : {sourcePiece, exitPiece}) {
        if (const std::optional<ElementId> own = gadget.board.find(kind)) {
            problems.push_back(
                {Severity::Error,
                 msg("optics",
                     "The rig brings the beam's start and its exit. A gadget has neither."),
                 {*own}});
        }
    }
    return problems;
}

}  // namespace gadgetry::optics
