#include "core/explain/purpose.hpp"

#include "core/board/edit/pieces.hpp"
#include "core/explain/failure.hpp"

namespace gadgetry {
namespace {

/// Where the drawing lies on the rig's board.
Cell offsetIn(const std::vector<PortArrow>& placed, const Gadget& gadget) {
    const ElementId drawn = gadget.design.ports.front().at;
    return drawn.kind == ElementKind::Cell ? placed.front().port.at.cell() - drawn.cell() : Cell();
}

ElementId shifted(ElementId element, Cell by) {
    return element.kind == ElementKind::Cell ? ElementId::of(element.cell() + by) : element.whole();
}

bool holdsTakenPiece(const Gadget& gadget, ElementId element) {
    // What lies on an edge only marks it, so the edge itself is in question.
    return element.kind != ElementKind::Edge && !gadget.board.stack(element).empty();
}

Message thingAt(const Gadget& gadget, ElementId element) {
    const Palette& palette = gadget.game->descriptor().palette;
    if (holdsTakenPiece(gadget, element)) {
        return palette[gadget.board.stack(element).back().kind].name;
    }
    if (element.kind == ElementKind::Cell) {
        return palette.grounds[gadget.board.ground(element.cell()).value].name;
    }
    return element.kind == ElementKind::Node ? msg("explain", "node") : msg("explain", "edge");
}

Demonstration noteOn(NarratedPlay still, ElementId element, const Message& title,
                     const Message& text) {
    still.moves.clear();
    still.steps = {{.text = text, .affected = {element}}};
    return {.kind = Demonstration::Kind::Allowed, .title = title, .play = std::move(still)};
}

}  // namespace

std::optional<Gadget> without(const Gadget& gadget, ElementId element) {
    const Palette& palette = gadget.game->descriptor().palette;
    if (!holdsElement(gadget.board, element)) {
        return std::nullopt;
    }
    Gadget rest = gadget;
    BoardEdit edit(rest.board);
    if (holdsTakenPiece(gadget, element)) {
        Stack stack = gadget.board.stack(element);
        const Piece taken = stack.back();
        stack.pop_back();
        edit.setStack(element, stack);
        if (palette[taken.kind].linkTarget) {
            dropLinksTo(edit, {taken.name});
        }
    } else if (element.kind != ElementKind::Cell) {
        deleteElements(edit, {element});
    } else if (gadget.board.extent().cells() > 0) {
        edit.setGround(element.cell(), 1, palette.clearGround());
    }
    return rest.board == gadget.board ? std::nullopt : std::optional(std::move(rest));
}

ElementId startOfPieceAt(const NarratedPlay& play, int steps, ElementId element) {
    // Only on a table is a place nothing but its piece.
    for (int step = steps - 1; step >= 0 && play.board.kind() == BoardKind::Hex; --step) {
        for (const Trail& trail : play.steps[step].trails) {
            if (trail.back() == element && !play.steps[step].isStop) {
                element = trail.front();
            }
        }
    }
    return element;
}

Demonstration purposeOf(const Gadget& gadget, const NarratedPlay& still, ElementId element,
                        Budget& budget) {
    const ElementId drawn = shifted(element, Cell() - offsetIn(still.ports, gadget));
    std::optional<Gadget> rest = without(gadget, drawn);
    if (!rest) {
        return noteOn(still, element, msg("explain", "Nothing to take away"),
                      msg("explain",
                          "No piece of the gadget starts there. What lies outside it is the rig, "
                          "which only brings the play to its ports."));
    }
    rest->design.checkedUpTo.reset();
    const Message title = msg("explain", "Without this %1").arg(thingAt(gadget, drawn));
    const Result<GadgetReport> report = checkGadget(*gadget.game->workbench(), *rest, budget);
    if (!report) {
        return noteOn(still, element, title,
                      msg("explain", "It is needed: without it the drawing is no legal gadget. %1")
                          .arg(report.error().cause));
    }
    if (report->status != CheckStatus::Rejected) {
        return noteOn(
            still, element, title,
            report->status == CheckStatus::Accepted
                ? msg("explain",
                      "Nothing breaks: without it the gadget still meets its contract. It "
                      "may yet help the gadget to fit into a board.")
                : msg("explain", "What it is for is unknown. %1").arg(report->reason));
    }
    Demonstration failure = failureOf(*rest, *report, budget);
    failure.title = title;
    failure.caption =
        msg("explain", "It is needed. It has been taken away, and now the gadget fails.");
    // An edge or a node that is gone has no place to mark.
    const ElementId gap = shifted(drawn, offsetIn(failure.play.ports, gadget));
    failure.play.steps.insert(
        failure.play.steps.begin(),
        {.text = msg("explain", "The %1 is taken away.").arg(thingAt(gadget, drawn)),
         .trails = holdsElement(failure.play.board, gap) ? std::vector<Trail>{{gap}}
                                                         : std::vector<Trail>()});
    return failure;
}

}  // namespace gadgetry
