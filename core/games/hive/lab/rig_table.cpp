#include "core/games/hive/lab/rig_table.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/hive/hive.hpp"

namespace gadgetry::hive {
namespace {

/// The rig's chains are as long as the gadget is wide.
constexpr int widestGadget = 500;

Cell stepsFrom(Cell cell, Cell step, int count) {
    return cell + Cell{step.x * count, step.y * count};
}

/// The first port is the centre of the rig.
int radiusOf(const Gadget& gadget) {
    int radius = 0;
    for (const auto& [element, stack] : gadget.board.stacks()) {
        radius =
            std::max(radius, hexDistance(element.cell(), gadget.design.ports.front().at.cell()));
    }
    return radius;
}

class TableLayer {
public:
    explicit TableLayer(const Gadget& gadget)
        : gadget_(gadget),
          centre_(gadget.design.ports.front().at.cell()),
          ring_(radiusOf(gadget) + 3) {
        table_.board = Board(BoardKind::Hex);
        for (const auto& [element, stack] : gadget.board.stacks()) {
            table_.board.setStack(element, stack);
        }
    }

    RigTable lay() {
        for (const Port& port : gadget_.design.ports) {
            addChain(port, wayAt(gadget_, port).value_or(Way()));
        }
        connectParts();
        table_.winners = gadget_.design.mark(winnersMark);
        return std::move(table_);
    }

private:
    bool isTaken(Cell cell) const { return !table_.board.stack(ElementId::of(cell)).empty(); }

    void add(Cell cell, PieceKind kind, Side side) {
        table_.board.setStack(ElementId::of(cell), {Piece{kind, variantOf(side)}});
        table_.outside.insert(ElementId::of(cell));
    }

    void addChain(const Port& port, const Way& way) {
        Cell cell = way.tip;
        while (hexDistance(cell, centre_) <= ring_) {
            cell = cell + way.outward;
            add(cell, spider, way.side);
        }
        if (table_.spares.empty()) {
            const Cell aside = turnedHex(way.outward, 1);
            for (const Side side : {Side::First, Side::Second}) {
                for (int link = 1; link <= 3; ++link) {
                    add(stepsFrom(cell, way.outward, link), spider, way.side);
                }
                const Cell hurdle = stepsFrom(cell, way.outward, 1);
                table_.spares[side] = {hurdle + aside, hurdle - aside};
                add(hurdle + aside, grasshopper, side);
                table_.outside.insert(ElementId::of(hurdle - aside));
                cell = stepsFrom(cell, way.outward, 3);
            }
        }
        if (isAnchor(gadget_, port)) {
            return;
        }
        const Cell end = cell + way.outward;
        table_.chains.push_back({port.name, way, end});
        table_.outside.insert(ElementId::of(end));
        if (way.in) {
            add(end, grasshopper, way.side);
        }
    }

    /// Walks round a ring that every chain crosses, and fills it wherever that closes no cycle.
    void connectParts() {
        std::optional<Cell> lastChain;
        std::vector<Cell> arc;
        Cell cell = stepsFrom(centre_, turnedHex(hexSteps.front(), 4), ring_);
        for (int walked = 0; walked < 6 * ring_; ++walked) {
            if (isTaken(cell)) {
                if (lastChain &&
                    !partAround(table_.board, *lastChain).contains(ElementId::of(cell))) {
                    for (const Cell link : arc) {
                        add(link, spider, Side::First);
                    }
                }
                lastChain = cell;
                arc.clear();
            } else {
                arc.push_back(cell);
            }
            cell = cell + turnedHex(hexSteps.front(), walked / ring_);
        }
    }

    const Gadget& gadget_;
    Cell centre_;
    int ring_;
    RigTable table_;
};

}  // namespace

std::vector<Diagnostic> findRigProblems(const Gadget& gadget) {
    if (gadget.design.ports.empty()) {
        return {};
    }
    const int radius = radiusOf(gadget);
    if (radius > widestGadget) {
        return {
            {Severity::Error, msg("hive", "A gadget must stay within %1 hexes of its first port.")
                                  .arg(widestGadget)}};
    }
    std::vector<Diagnostic> problems;
    for (const Port& port : gadget.design.ports) {
        const std::optional<Way> way = wayAt(gadget, port);
        bool clear = way.has_value();
        for (int step = 1; way && clear && step <= 2 * radius; ++step) {
            clear =
                gadget.board.stack(ElementId::of(stepsFrom(way->tip, way->outward, step))).empty();
        }
        if (!clear) {
            problems.push_back({Severity::Error,
                                msg("hive",
                                    "The port %1 must be on the last piece of a chain: one with a "
                                    "single neighbour, and nothing straight ahead.")
                                    .arg(port.name),
                                {port.at}});
        }
    }
    return problems;
}

RigTable layRigTable(const Gadget& gadget) {
    return TableLayer(gadget).lay();
}

}  // namespace gadgetry::hive
