#include "core/lab/completion/guesses.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/board/edit/grid_edits.hpp"

namespace gadgetry::completion {

namespace {

constexpr int mostCountedPieces = 8;

bool isOpenGround(const Palette& palette, GroundKind ground) {
    return !palette.grounds[ground.value].solid;
}

/// The open cells that are joined to a cell, and the solid ones around them.
std::set<ElementId> cellsJoinedTo(Cell first, const Board& board, const Palette& palette) {
    std::set<ElementId> seen = {ElementId::of(first)};
    Flood<Cell> flood = {first};
    for (const Cell cell : flood) {
        for (const Cell next : cellsBeside(board.kind(), cell)) {
            if (board.contains(next) && seen.insert(ElementId::of(next)).second &&
                isOpenGround(palette, board.ground(next))) {
                flood.add(next);
            }
        }
    }
    return seen;
}

/// Assuming the result, every port and every free cell that is open can be reached from the first
/// port over open ground.
Literal allJoined(Encoding& encoding) {
    const DesignSpace& space = encoding.space();
    const std::vector<Port>& ports = space.task().gadget.design.ports;
    const auto isOpen = [&](const Filling& filling) {
        return isOpenGround(space.palette(), filling.ground);
    };
    const Extent extent = space.fixed().extent();
    std::map<ElementId, Literal> reached = {{ports.front().at, encoding.constant(true)}};
    for (int step = 0; step < 2 * (extent.width + extent.height); ++step) {
        spendOrRefuse(encoding.budget(), 0);
        std::map<ElementId, std::vector<Literal>> ways;
        for (const auto& [element, literal] : reached) {
            ways[element].push_back(literal);
            for (const Cell next : cellsBeside(BoardKind::Grid, element.cell())) {
                ways[ElementId::of(next)].push_back(literal);
            }
        }
        for (const auto& [element, from] : ways) {
            const Literal open = encoding.where(element, isOpen);
            if (extent.contains(element.cell()) && open != encoding.constant(false)) {
                reached[element] = encoding.allOf({open, encoding.anyOf(from)});
            }
        }
    }
    std::set<ElementId> wanted = space.task().freedom.region;
    for (const Port& port : ports) {
        wanted.insert(port.at);
    }
    const Literal joined = encoding.fresh();
    for (const ElementId element : wanted) {
        encoding.require({!joined, !encoding.where(element, isOpen),
                          reached.try_emplace(element, encoding.constant(false)).first->second});
    }
    return joined;
}

/// The cells of the gadget that the play changes, and those beside a piece that it moves.
std::set<ElementId> cellsPlayedOn(const Game& game, const Gadget& gadget,
                                  const GadgetReport& report, const Counterexample& play) {
    const Result<std::unique_ptr<Match>> started = game.start(play.board, Depiction::On);
    if (!started || report.portsInRig.empty()) {
        return {};
    }
    Match& match = **started;
    const Cell shift = report.portsInRig.front().at.cell() - gadget.design.ports.front().at.cell();
    std::set<ElementId> cells;
    for (const std::string& move : play.moves) {
        const std::map<ElementId, Stack> before = match.board().stacks();
        if (!match.play(move)) {
            return {};
        }
        for (const auto& [element, stack] : before) {
            if (match.board().stack(element) != stack) {
                cells.insert(ElementId::of(element.cell() - shift));
            }
        }
        for (const auto& [element, stack] : match.board().stacks()) {
            if (!before.contains(element) || before.at(element) != stack) {
                cells.insert(ElementId::of(element.cell() - shift));
            }
        }
    }
    if (gadget.board.kind() == BoardKind::Hex) {
        for (const ElementId element : std::set(cells)) {
            for (const Cell cell : cellsBeside(BoardKind::Hex, element.cell())) {
                cells.insert(ElementId::of(cell));
            }
        }
    }
    return cells;
}

std::set<ElementId> elementsToBlame(const Game& game, const Gadget& gadget,
                                    const GadgetReport& report) {
    if (report.rigs == 0) {
        for (const Diagnostic& problem : game.workbench()->validate(gadget)) {
            if (problem.severity == Severity::Error) {
                return {problem.elements.begin(), problem.elements.end()};
            }
        }
        return {};
    }
    if (gadget.board.kind() == BoardKind::Graph) {
        return {};
    }
    // A play shows what a gadget allows, and says nothing of why it fails to allow something.
    if (report.counterexample && !report.found.faults.empty()) {
        return cellsPlayedOn(game, gadget, report, *report.counterexample);
    }
    std::set<ElementId> cells;
    for (const Port& port : gadget.design.ports) {
        if (gadget.board.kind() == BoardKind::Grid) {
            cells.merge(cellsJoinedTo(port.at.cell(), gadget.board, game.descriptor().palette));
        }
    }
    return cells;
}

}  // namespace

void addGeneralStages(Encoding& encoding) {
    constexpr int mostCellsToJoin = 900;
    const DesignSpace& space = encoding.space();
    const bool isGrid = space.fixed().kind() == BoardKind::Grid;
    std::vector<Literal> used;
    for (SlotId id; id.value < countOf(space.slots()); ++id.value) {
        const Slot& slot = space[id];
        used.push_back(encoding.where(id, [&](const Filling& filling) {
            if (slot.kind != SlotKind::Place || !isGrid) {
                return filling != slot.fillings.front();
            }
            return !filling.stack.empty() || (filling.ground != GroundKind() &&
                                              filling.ground != space.palette().clearGround());
        }));
    }
    const std::vector<Literal> atLeast = encoding.count(used, mostCountedPieces + 1);
    const Literal joined = isGrid && space.fixed().extent().cells() <= mostCellsToJoin
                               ? allJoined(encoding)
                               : encoding.constant(true);
    for (int most = 0; most <= mostCountedPieces; ++most) {
        encoding.tryFirst({joined, atLeast[most], !atLeast[most + 1]});
    }
    encoding.tryFirst({joined});
}

void guessLesson(Encoding& encoding, const Candidate& candidate, const GadgetReport& report) {
    const Clause clause = encoding.differsAt(
        candidate.picks, elementsToBlame(encoding.space().game(), candidate.gadget, report));
    if (!clause.empty() && clause.size() < candidate.picks.size()) {
        encoding.guess(clause);
    }
}

}  // namespace gadgetry::completion
