// What the commands and the menu do on a graph.

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/gadget/parts.hpp"
#include "widgets/canvas/graph_painter.hpp"
#include "widgets/common/text.hpp"
#include "widgets/editors/graph_editor.hpp"

namespace gadgetry {
namespace {

Selection allNodesOf(const Board& board) {
    Selection all;
    for (const auto& [id, node] : board.nodes()) {
        all.insert(all.end(), id);
    }
    return all;
}

}  // namespace

Selection GraphEditor::selected() const {
    Selection nodes = selection();
    std::erase_if(nodes, [](ElementId id) { return id.kind != ElementKind::Node; });
    return nodes;
}

bool GraphEditor::isSelected(ElementId element) const {
    return selection().contains(element);
}

QPointF GraphEditor::originFor(const Board& fragment, QPointF pointer) const {
    const Point offset = snapped(pointer - GraphPainter().bounds(fragment).center());
    return {offset.x, offset.y};
}

void GraphEditor::land(const Gadget& fragment, QPointF origin) {
    const Board& board = model().board();
    if (board.nodes().size() + fragment.board.nodes().size() > limits::graphNodes ||
        board.edges().size() + fragment.board.edges().size() > limits::graphEdges) {
        say(tr("The graph would grow past the limits."));
        return;
    }
    std::map<ElementId, ElementId> copies;
    model().restroke([&](BoardEdit& edit) {
        copies = pasteSubgraph(edit, model().palette(), fragment.board, {origin.x(), origin.y()});
    });
    Attachments attachments = model().attachments();
    for (StampedPart part : fragment.parts) {
        part.name = freshPartName(attachments.parts, part.name);
        attachments.parts.push_back(
            withElementsMoved(part, [&](ElementId id) { return copies.at(id); }));
    }
    model().endStroke(tr("Paste"), std::move(attachments));
    Selection pasted;
    for (const auto& [id, node] : fragment.board.nodes()) {
        pasted.insert(copies.at(id));
    }
    selectButton_->click();
    select(std::move(pasted));
    if (std::ranges::any_of(model().palette().pieces, &PieceEntry::looseEnd)) {
        say(
            tr("To wire gadgets together, take the Add tool and drag from one loose end to "
               "another."));
    }
}

std::optional<Gadget> GraphEditor::copySelection() const {
    if (selected().empty()) {
        return std::nullopt;
    }
    Attachments inside{{}, {}, model().document().parts, {}};
    std::erase_if(inside.parts, [this](const StampedPart& part) {
        return !std::ranges::all_of(part.elements, [this](ElementId id) { return isSelected(id); });
    });
    Gadget fragment{&model().game(), {}, copySubgraph(model().board(), selection()), {}};
    dropDetached(inside, fragment.board);
    fragment.parts = std::move(inside.parts);
    return fragment;
}

void GraphEditor::selectAll() {
    select(allNodesOf(model().board()));
}

void GraphEditor::selectNothing() {
    select({});
}

void GraphEditor::selectPart(const StampedPart& part) {
    selectButton_->click();
    select({part.elements.begin(), part.elements.end()});
}

void GraphEditor::deleteSelection() {
    model().edit(tr("Delete"), [&](BoardEdit& edit) { deleteElements(edit, selection()); });
}

void GraphEditor::reorient(Reorientation how) {
    const Board fragment = copySubgraph(
        model().board(), selected().empty() ? allNodesOf(model().board()) : selection());
    const QPointF middle = GraphPainter().bounds(fragment).center();
    const Point centre{std::round(middle.x()), std::round(middle.y())};
    const Board mapped = mappedSubgraph(fragment, [&](Point point) {
        const Point offset = point - centre;
        return centre + (how == Reorientation::Turn ? Point{-offset.y, offset.x}
                                                    : Point{-offset.x, offset.y});
    });
    model().edit(nameOf(how), [&](BoardEdit& edit) {
        for (const auto& [id, node] : mapped.nodes()) {
            edit.setNode(id, node);
        }
        for (const auto& [id, edge] : mapped.edges()) {
            edit.setEdge(id, edge);
        }
    });
}

void GraphEditor::pickUp(ElementId element) {
    QToolButton* tool = connectButton_;
    for (const Piece& piece : model().board().stack(element)) {
        tool = pieceButtons_.contains(piece.kind) ? pieceButtons_.at(piece.kind) : tool;
    }
    tool->click();
}

/// Each is put on all that is selected, or taken off all.
void GraphEditor::addPieceActions(QMenu& menu, ElementId element) {
    for (const auto& [kind, button] : pieceButtons_) {
        const PieceEntry& entry = model().palette()[kind];
        if (entry.onEdges != (element.kind == ElementKind::Edge)) {
            continue;
        }
        const bool isThere = model().board().piece(element, kind) != nullptr;
        const Selection targets = entry.supply == Supply::Any ? selection() : Selection{element};
        const auto change = [this, piece = kind, isThere, targets](BoardEdit& edit) {
            for (const ElementId target : targets) {
                if ((edit.board().piece(target, piece) != nullptr) == isThere) {
                    togglePiece(edit, piece, target);
                }
            }
        };
        const QString name = translated(entry.name);
        QAction* action =
            menu.addAction(asButtonText(name), this, [=, this] { model().edit(name, change); });
        action->setCheckable(true);
        action->setChecked(isThere);
    }
}

void GraphEditor::addElementActions(QMenu& menu, ElementId element) {
    if (!isSelected(element)) {
        select({element});
    }
    menu.addAction(element.kind == ElementKind::Node ? tr("Rename") : tr("Label"), this,
                   [this, element] {
                       select({element});
                       beginRename();
                   });
    inspector_->addEdgeActions(menu);
    addPieceActions(menu, element);
    if (!model().board().stack(element).empty()) {
        menu.addAction(tr("Pick Up as the Brush"), this, [this, element] { pickUp(element); });
    }
}

}  // namespace gadgetry
