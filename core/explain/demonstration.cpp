#include "core/explain/demonstration.hpp"

#include <algorithm>

#include "core/board/direction.hpp"
#include "core/board/hex.hpp"
#include "core/explain/cheats.hpp"
#include "core/explain/contract_words.hpp"
#include "core/explain/failure.hpp"
#include "core/explain/uses.hpp"

namespace gadgetry {
namespace {

Point unitOf(Point along) {
    const double length = distance(along, {});
    return length < 1e-9 ? Point{1, 0} : along * (1 / length);
}

Point outwardOfNode(const Board& board, ElementId port) {
    const auto placeOf = [&](ElementId node) {
        return board.nodes().at(node).position.value_or(Point());
    };
    Point sum;
    for (const auto& [id, edge] : board.edges()) {
        if (edge.from == port || edge.to == port) {
            sum = sum + unitOf(placeOf(port) - placeOf(edge.from == port ? edge.to : edge.from));
        }
    }
    return unitOf(sum);
}

/// On a table a port is the end of a chain, and on a hexagon it is near the rim.
Point outwardOfHex(const Board& board, Cell port) {
    Point sum = board.extent().cells() > 0 ? hexCentre(port) : Point();
    for (const Cell step : hexSteps) {
        if (!board.stack(ElementId::of(port + step)).empty()) {
            sum = sum - hexCentre(step);
        }
    }
    return unitOf(sum);
}

/// Nothing for a port in the middle of a grid, such as a door.
std::optional<Point> outwardOfPort(const Board& board, ElementId port) {
    if (port.kind == ElementKind::Node) {
        return outwardOfNode(board, port);
    }
    if (board.kind() == BoardKind::Hex) {
        return outwardOfHex(board, port.cell());
    }
    const std::optional<Direction> side = outwardFrom(port.cell(), board.extent());
    if (!side) {
        return std::nullopt;
    }
    return Point{static_cast<double>(stepOf(*side).x), static_cast<double>(stepOf(*side).y)};
}

/// The way in that Hive's start names is its way out.
PortArrow arrowAt(const Gadget& gadget, const Port& drawn, const Port& placed,
                  const Machine& contract) {
    const std::optional<Point> outward = outwardOfPort(gadget.board, drawn.at);
    PortArrow arrow{placed, outward.value_or(Point{0, -1})};
    for (const Machine::Transition& transition : contract.transitions) {
        if (outward && !transition.optional) {
            const std::string& event = transition.event;
            arrow.leaves = arrow.leaves || event.ends_with(">" + drawn.name);
            arrow.enters =
                arrow.enters || (event.starts_with(drawn.name + ">") &&
                                 (gadget.game->descriptor().isPuzzle() || !isTurningBack(event)));
        }
    }
    return arrow;
}

/// A contract that the gadget meets. Where a way through would leave the player stuck, it demands
/// nothing.
Machine behaviourAsContract(Gadget gadget, Budget& budget) {
    const Workbench& workbench = *gadget.game->workbench();
    Machine found = orRefuse(observeGadget(workbench, gadget, budget));
    gadget.design.contract = found;
    if (orRefuse(checkGadget(workbench, gadget, budget)).status != CheckStatus::Accepted) {
        for (Machine::Transition& transition : found.transitions) {
            transition.optional = true;
        }
    }
    return found;
}

}  // namespace

NarratedPlay stillOf(const Gadget& gadget, const Machine& contract, const Board& rig,
                     const std::vector<Port>& ports, const Selection& inside) {
    NarratedPlay play{.game = gadget.game, .board = rig, .inside = inside};
    for (std::size_t index = 0; index < ports.size(); ++index) {
        play.ports.push_back(arrowAt(gadget, gadget.design.ports[index], ports[index], contract));
    }
    const Extent size = gadget.board.extent();
    if (rig.kind() == BoardKind::Grid && countOf(inside) > size.cells() && !ports.empty()) {
        const Cell corner = ports.front().at.cell() - gadget.design.ports.front().at.cell();
        const Point low{static_cast<double>(corner.x), static_cast<double>(corner.y)};
        play.drawing = Area{
            low, low + Point{static_cast<double>(size.width), static_cast<double>(size.height)}};
    }
    return play;
}

std::vector<int> highlightsOf(const std::vector<Demonstration>& plays) {
    constexpr int mostOfEachKind = 4;
    std::vector<int> highlights;
    std::map<Demonstration::Kind, int> taken;
    for (int index = 0; index < countOf(plays); ++index) {
        const Demonstration& play = plays[index];
        const bool isAside = play.kind == Demonstration::Kind::Allowed ||
                             (play.kind == Demonstration::Kind::Use && play.caption.empty() &&
                              !plays.front().caption.empty());
        if (!isAside && ++taken[play.kind] <= mostOfEachKind) {
            highlights.push_back(index);
        }
    }
    return highlights;
}

Result<GadgetDemonstrations> demonstrate(const Gadget& gadget, const GadgetCaptions& captions,
                                         Budget& budget) {
    const Workbench& workbench = *gadget.game->workbench();
    Gadget drawn = gadget;
    drawn.design.checkedUpTo.reset();
    std::vector<Demonstration> plays;
    const auto takePlays = [&](Rig& rig, const PlayGraph& graph, const Machine& contract) {
        RigPlays explored(drawn, rig, graph, contract, budget);
        const std::vector<Use> uses = findUses(explored, captions.uses);
        for (const Use& use : uses) {
            plays.push_back(use.demonstration);
        }
        std::ranges::move(findCheats(explored, uses, captions.cheats), std::back_inserter(plays));
    };
    return guarded([&] {
        if (!gadget.design.hasContract()) {
            drawn.design.contract = behaviourAsContract(drawn, budget);
        }
        const GadgetReport report = orRefuse(checkGadget(workbench, drawn, budget, takePlays));
        GadgetDemonstrations all{report.status, report.reason};
        if (report.status == CheckStatus::Accepted) {
            all.idea = captions.idea.empty() ? contractInWords(drawn) : captions.idea;
            if (!gadget.design.hasContract()) {
                all.idea =
                    msg("explain", "This gadget has no contract yet. The plays show what it does.");
            }
            all.plays = std::move(plays);
        } else if (report.status == CheckStatus::Rejected) {
            all = demonstrateFailure(drawn, report, budget);
        }
        return all;
    });
}

}  // namespace gadgetry
