#include "widgets/editors/hex_editor.hpp"

#include <ranges>

#include <QClipboard>
#include <QGuiApplication>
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
    sideLayout()->addStretch();

    auto* lenses = new LensBar(model.game());
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    addBar(column)->addWidget(lenses);
    mainLayout()->insertWidget(mainLayout()->indexOf(canvas()) + 1, holder);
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
               tr("Choose something on the left, then click or drag on the board. The wheel zooms, "
                  "and the right button pans."));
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
    toolBar()->addStretch();
    needSelection_ = {addCommand("rotate", tr("Rotate"), [this] { edit(EditCommand::Rotate); }),
                      addCommand("mirror", tr("Mirror"), [this] { edit(EditCommand::Mirror); }),
                      addCommand("copy", tr("Copy"), [this] { edit(EditCommand::Copy); })};
    addCommand("paste", tr("Paste"), [this] { edit(EditCommand::Paste); });
    addLabCommands();
}

void HexEditor::addPalette() {
    sideLayout()->addWidget(makeLabel(tr("Palette"), "section"));
    sideLayout()->addWidget(palette_ = new PalettePanel(model().palette()));
    sideLayout()->addWidget(stack_ = makeLabel());
    stack_->setObjectName("stackOrder");
    connect(palette_, &PalettePanel::chosen, this, [this](const QString& help) {
        if (std::ranges::none_of(paintingButtons_, &QToolButton::isChecked)) {
            paintingButtons_.front()->click();
        }
        say(help);
    });
}

void HexEditor::addBoardSettings() {
    QFormLayout* form = addForm(tr("Board"));
    addSettingFields(form, model());
    if (model().palette().stacksFreely && !model().isGadget()) {
        form->addRow(makeButton("hands", tr("Pieces in hand…"), this,
                                [this] { (new HandsDialog(model(), this))->open(); }));
    }
}

void HexEditor::showSelection() {
    for (QWidget* button : needSelection_) {
        button->setEnabled(!selection_->cells().empty() || selection_->isCarrying());
    }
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

Selection HexEditor::selected() const {
    Selection selection;
    for (const Cell cell : selection_->cells()) {
        selection.insert(ElementId::of(cell));
    }
    return selection;
}

void HexEditor::place(const Board& fragment) {
    selectButton_->click();
    selection_->carry(fragment);
    say(tr("Click where it should go. Then drag, rotate or mirror it."));
}

/// A whole game is no fragment, and gets a tab of its own.
void HexEditor::paste() {
    Warnings warnings;
    const Result<Document> pasted = readPastedText(
        model().catalog(), QGuiApplication::clipboard()->text().toStdString(), warnings);
    if (pasted && (pasted->moves.isRecord() || pasted->game != &model().game())) {
        emit clipboardRequested();
    } else if (pasted) {
        place(pasted->board);
    } else {
        say(translated(pasted.error().cause));
    }
}

void HexEditor::edit(EditCommand command) {
    const std::vector<Cell> cells = selection_->cells();
    if (command == EditCommand::SelectAll) {
        selectButton_->click();
        selection_->select(filledHexes(model().board(), model().palette()));
    } else if (command == EditCommand::Paste) {
        paste();
    } else if (cells.empty() && !selection_->isCarrying()) {
        say(tr("Select some cells first, with the Select tool."));
    } else if (command == EditCommand::Rotate) {
        selection_->transform(tr("Rotate"), turnedOffset);
    } else if (command == EditCommand::Mirror) {
        selection_->transform(tr("Mirror"), mirroredOffset);
    } else if (!cells.empty()) {
        if (command != EditCommand::Delete) {
            copyToClipboard(HexFragment(model().board(), cells).asBoard(model().palette()));
        }
        if (command != EditCommand::Copy) {
            model().edit(tr("Delete"), [&](BoardEdit& edit) {
                paintHexes(edit, model().palette(), cells, Eraser());
            });
        }
    }
}

}  // namespace gadgetry
