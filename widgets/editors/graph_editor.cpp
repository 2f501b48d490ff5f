#include "widgets/editors/graph_editor.hpp"

#include <cmath>

#include "core/base/limits.hpp"
#include "core/planar/layout.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

GraphEditor::GraphEditor(DocumentModel& model)
    : BoardEditor(model), inspector_(new GraphInspector(model)) {
    canvas()->setEmptyText(tr("Click to add a node. Drag from a node to add an edge."));
    addSidePanel();
    addTools();
    connect(inspector_, &GraphInspector::refused, this, &GraphEditor::say);
    connect(&model, &DocumentModel::edited, this, &GraphEditor::boardEdited);
    // Refitting while the user draws would pull the board from under the pointer.
    connect(canvas(), &Canvas::toolPressed, canvas(), &Canvas::holdStill);
    connect(&untangler_, &JobRunner::runningChanged, this,
            [this] { untangle_->setText(untangler_.running() ? tr("Stop") : tr("Untangle")); });
    boardEdited();
}

void GraphEditor::addTools() {
    selectButton_ = addTool("pointer", tr("Move"),
                            tr("Drag a node to move it, or drag round several. Shift adds to the "
                               "selection. The wheel zooms, and the right button pans."),
                            std::make_unique<MoveTool>(static_cast<GraphToolHost&>(*this)));
    QToolButton* connectButton = addTool(
        "connect", tr("Add"),
        tr("Click to add a node. Drag from a node to add an edge; drag away and back for a loop."),
        std::make_unique<ConnectTool>(static_cast<GraphToolHost&>(*this)));
    const Palette& palette = model().palette();
    for (int kind = 0; kind < countOf(palette.pieces); ++kind) {
        const PieceEntry& entry = palette.pieces[kind];
        if (!entry.drawable) {
            continue;
        }
        const Piece piece{PieceKind(kind)};
        const auto place = [&palette, piece](BoardEdit& edit, ElementId element) {
            if (element.kind == ElementKind::Node) {
                placePieces(edit, palette, {element}, piece);
            }
        };
        const QString name = translated(entry.name);
        addTool("piece", name, tr("%1 Click a node to put it there.").arg(translated(entry.help)),
                std::make_unique<TouchTool>(model(), name, place))
            ->setIcon(pieceIcon(palette, piece));
    }
    addTool(
        "eraser", tr("Erase"), tr("Click or drag over nodes and edges to delete them."),
        std::make_unique<TouchTool>(model(), tr("Erase"), [](BoardEdit& edit, ElementId element) {
            deleteElements(edit, {element});
        }));
    toolBar()->addStretch();

    const auto addCommand = [this](const char* icon, const QString& name,
                                   const std::function<void()>& command) {
        QToolButton* button = makeIconButton(icon, name, this, command);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        toolBar()->addWidget(button);
        return button;
    };
    addCommand("copy", tr("Copy"), [this] { perform(EditCommand::Copy); });
    addCommand("paste", tr("Paste"), [this] { perform(EditCommand::Paste); });
    snap_ = addCommand("snap", tr("Snap"), [] {});
    snap_->setCheckable(true);
    snap_->setToolTip(tr("Put nodes on a grid as they are added and moved"));
    untangle_ = addCommand("untangle", tr("Untangle"), [this] { untangleGraph(); });
    untangle_->setToolTip(tr("Redraw the graph, without crossings if it is planar"));
    (model().board().nodes().size() <= 1 ? connectButton : selectButton_)->click();
}

void GraphEditor::addSidePanel() {
    sideLayout()->addWidget(makeLabel(tr("Graph"), "section"));
    sideLayout()->addWidget(counts_ = makeLabel());
    sideLayout()->addWidget(badge_ = makeLabel());
    sideLayout()->addWidget(planarityNote_ = makeLabel({}, "muted"));
    sideLayout()->addWidget(showWitness_ = new QCheckBox(tr("Show why")));
    badge_->setObjectName("planarity");
    badge_->setAlignment(Qt::AlignCenter);
    showWitness_->setChecked(true);
    connect(showWitness_, &QCheckBox::toggled, this, &GraphEditor::showPlanarity);
    addForm(tr("Selection"))->addRow(inspector_);
    sideLayout()->addStretch();
}

void GraphEditor::select(Selection selection) {
    inspector_->inspect(selection);
    canvas()->overlay().selection = std::move(selection);
    canvas()->update();
}

Point GraphEditor::snapped(QPointF point) const {
    const double step = snap_->isChecked() ? naturalEdgeLength / 2 : 1;
    return Point{std::round(point.x() / step), std::round(point.y() / step)} * step;
}

void GraphEditor::boardEdited() {
    const Board& board = model().board();
    untangler_.cancel();
    Selection remaining = selection();
    std::erase_if(remaining, [&](ElementId id) {
        return !board.nodes().contains(id) && !board.edges().contains(id);
    });
    select(std::move(remaining));
    counts_->setText(
        tr("Nodes: %L1 · Edges: %L2").arg(board.nodes().size()).arg(board.edges().size()));

    planarity_ = {};
    planarityTest_.start(
        {}, [board](JobContext& job) { return testPlanarity(board, job.budget); },
        [this](PlanarityReport report) {
            planarity_ = std::move(report);
            showPlanarity();
        });
    // A quick test answers before the badge would flicker.
    QTimer::singleShot(150, this, &GraphEditor::showPlanarity);
}

void GraphEditor::showPlanarity() {
    const bool planar = planarity_.planarity == Planarity::Planar;
    if (planarity_.planarity == Planarity::Unknown) {
        badge_->setText(tr("Testing planarity…"));
        setRole(badge_, "badge");
    } else {
        badge_->setText(planar ? tr("✓ Planar") : tr("✕ Not planar"));
        setRole(badge_, planar ? "badgeGood" : "badgeBad");
        const QString obstacle = planarity_.planarity == Planarity::ContainsK5 ? "K₅" : "K₃,₃";
        planarityNote_->setText(
            planar
                ? tr("Untangle draws it without crossings.")
                : tr("It contains a subdivided %1, which no drawing can uncross.").arg(obstacle));
        planarityNote_->setVisible(!model().board().edges().empty());
        showWitness_->setVisible(!planar);
    }
    canvas()->overlay().witness =
        showWitness_->isChecked() ? Selection(planarity_.witness.begin(), planarity_.witness.end())
                                  : Selection();
    canvas()->update();
}

void GraphEditor::untangleGraph() {
    if (untangler_.running()) {
        untangler_.cancel();
        return;
    }
    untangler_.start(
        {}, [board = model().board()](JobContext& job) { return untangle(board, job.budget); },
        [this](const std::map<ElementId, Point>& positions) {
            model().edit(tr("Untangle"), [&](BoardEdit& edit) { moveNodes(edit, positions); });
            canvas()->fit();
        });
}

void GraphEditor::paste() {
    const std::optional<Board> fragment = fragmentOnClipboard();
    if (!fragment) {
        return;
    }
    const Board& board = model().board();
    if (board.nodes().size() + fragment->nodes().size() > limits::graphNodes ||
        board.edges().size() + fragment->edges().size() > limits::graphEdges) {
        say(tr("The graph would grow past the limits."));
        return;
    }
    Selection pasted;
    model().edit(tr("Paste"), [&](BoardEdit& edit) {
        pasted = pasteSubgraph(edit, *fragment, {naturalEdgeLength / 2, naturalEdgeLength / 2});
    });
    selectButton_->click();
    if (!pasted.empty()) {
        canvas()->reveal(*pasted.begin());
    }
    select(std::move(pasted));
}

void GraphEditor::perform(EditCommand command) {
    if (command == EditCommand::Untangle) {
        untangleGraph();
    } else if (command == EditCommand::Paste) {
        paste();
    } else if (command == EditCommand::SelectAll) {
        Selection all;
        for (const auto& [id, node] : model().board().nodes()) {
            all.insert(id);
        }
        select(std::move(all));
    } else if (selection().empty()) {
        say(tr("Select something first, with the Move tool."));
    } else {
        if (command != EditCommand::Delete) {
            copyToClipboard(copySubgraph(model().board(), selection()));
        }
        if (command != EditCommand::Copy) {
            model().edit(tr("Delete"), [&](BoardEdit& edit) { deleteElements(edit, selection()); });
        }
    }
}

}  // namespace gadgetry
