#include "widgets/editors/hex_editor.hpp"

#include <ranges>

#include <QSpinBox>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/editors/hands_dialog.hpp"
#include "widgets/editors/settings_form.hpp"

namespace gadgetry {

HexEditor::HexEditor(DocumentModel& model) : BoardEditor(model) {
    addTools();
    addPalette();
    addBoardSettings();
    // Last, since their heights change.
    sideLayout()->addWidget(inspector_ = new SelectionInspector(model));
    sideLayout()->addWidget(stack_ = makeLabel());
    stack_->setObjectName("stackOrder");
    sideLayout()->addStretch();
    connect(inspector_, &SelectionInspector::fillRequested, this, &HexEditor::fillSelection);
    canvas()->setMargin(model.board().extent().cells() > 0 ? HexPainter::pitch / 2 : 0);

    auto* lenses = new LensBar(model.game());
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    addBar(column)->addWidget(lenses);
    mainLayout()->insertWidget(mainLayout()->indexOf(canvas()) + 1, holder);
    if (model.palette().stacksFreely && !model.isGadget()) {
        addHands();
    }
    holder->setVisible(!lensesOf(model.game()).empty());
    connect(&model, &DocumentModel::edited, lenses, [this, lenses] { lenses->look(canvas()); });
    connect(canvas(), &BoardView::hovered, lenses,
            [lenses](std::optional<ElementId> element) { lenses->pointAt(element); });
    lenses->look(canvas());

    connect(canvas(), &Canvas::toolPressed, canvas(), &Canvas::holdStill);
    connect(selection_, &HexSelection::changed, this, &HexEditor::showSelection);
    showSelection();
    palette_->chooseFirst();
    paintingButtons_.front()->click();
}

void HexEditor::addTools() {
    auto selection = std::make_unique<HexSelection>(model());
    selection_ = selection.get();
    selectButton_ =
        addTool("select", tr("Select"),
                tr("Click or drag to select, with Shift to add. Drag the selection to move it."),
                std::move(selection));
    connect(selectButton_, &QToolButton::toggled, this, [this] { selection_->select({}); });
    const auto addPainter = [this](const char* icon, const QString& name, Shape shape,
                                   Stacking stacking, const QString& help) {
        paintingButtons_.push_back(
            addTool(icon, name, help,
                    std::make_unique<HexPaintTool>(
                        model(), shape, stacking, [this] { return palette_->paint(); }, name)));
    };
    addPainter("brush", tr("Brush"), Shape::Freehand, Stacking::Replace,
               tr("Choose something on the left, then click or drag on the board. Ctrl+click picks "
                  "up what is there. The right button pans, or gives a menu."));
    addPainter("line", tr("Line"), Shape::Line, Stacking::Replace,
               tr("Drag from one end of the line to the other."));
    addPainter("fill", tr("Fill"), Shape::Fill, Stacking::Replace,
               tr("Click to fill a region of equal hexes. An empty one must be closed all round."));
    if (model().palette().stacksFreely) {
        addPainter("stack", tr("Stack"), Shape::Freehand, Stacking::OnTop,
                   tr("Click to put a piece on top. The pieces that it covers are shown small, the "
                      "lowest on the left."));
    }
    addTool("eraser", tr("Erase"), tr("Click or drag to take the top piece off."),
            std::make_unique<HexPaintTool>(
                model(), Shape::Freehand, Stacking::OnTop, [] { return Eraser(); }, tr("Erase")));
    addPortTool();
    addCommonCommands();
}

void HexEditor::addPalette() {
    sideLayout()->addWidget(makeLabel(tr("Palette"), "section"));
    sideLayout()->addWidget(palette_ = new PalettePanel(model().palette()));
    connect(palette_, &PalettePanel::chosen, this, [this](const QString& help) {
        if (std::ranges::none_of(paintingButtons_, &QToolButton::isChecked)) {
            paintingButtons_.front()->click();
        }
        say(help);
    });
}

void HexEditor::addBoardSettings() {
    addSettingFields(addForm(tr("Board")), model());
}

void HexEditor::addHands() {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    QHBoxLayout* bar = addBar(column);
    bar->addWidget(makeLabel(tr("In hand"), "section"));
    bar->addWidget(hands_ = new HandTray, 1);
    hands_->setObjectName("drawnHands");
    QPushButton* edit = makeButton("hands", tr("Edit…"), this,
                                   [this] { (new HandsDialog(model(), this))->open(); });
    edit->setProperty("role", "link");
    bar->addWidget(edit);
    // As high as with pieces in it, so that the board holds still when the first comes.
    bar->addStrut(42);
    mainLayout()->insertWidget(mainLayout()->indexOf(canvas()) + 1, holder);
    connect(hands_, &HandTray::clicked, this,
            [this](ElementId hand) { palette_->choose(Piece{PieceKind(hand.index), hand.part}); });
    connect(&model(), &DocumentModel::edited, this, &HexEditor::showHands);
    showHands();
}

/// A hand that has run out keeps its place.
void HexEditor::showHands() {
    if (!hands_->hasPlaceForAllOf(model().board(), model().palette())) {
        hands_->arrangeFor(model().board(), model().palette());
    }
    hands_->showHands(model().board());
}

void HexEditor::showSelection() {
    inspector_->inspect(!selection_->cells().empty(), selectedPieces());
    canvas()->overlay().selection = selected();
    canvas()->update();
    showStack();
}

void HexEditor::showStack() {
    const std::vector<Cell>& cells = selection_->cells();
    const Stack stack =
        cells.size() == 1 ? model().board().stack(ElementId::of(cells.front())) : Stack();
    stack_->setVisible(!stack.empty());
    if (stack.empty()) {
        return;
    }
    QStringList lines = {
        tr("At (%1, %2), from the top:").arg(cells.front().x).arg(cells.front().y)};
    for (const Piece& piece : std::views::reverse(stack)) {
        lines << PalettePanel::nameOf(model().palette(), piece);
    }
    stack_->setText(lines.join('\n'));
}

}  // namespace gadgetry
