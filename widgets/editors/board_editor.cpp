#include "widgets/editors/board_editor.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "core/graph/planar/layout.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/editors/formula_editor.hpp"
#include "widgets/editors/free_tool.hpp"
#include "widgets/editors/graph_editor.hpp"
#include "widgets/editors/grid_editor.hpp"
#include "widgets/editors/hex_editor.hpp"
#include "widgets/editors/port_tool.hpp"
#include "widgets/library/library_dialog.hpp"

namespace gadgetry {

BoardEditor::BoardEditor(DocumentModel& model)
    : Page(model),
      toolBar_(addBar(mainLayout())),
      canvas_(new Canvas),
      help_(makeLabel({}, "muted")),
      problems_(new QListWidget) {
    toolBar_->setSpacing(1);
    // Beside a lesson's text the tools must make do with less.
    toolBar_->parentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    toolBar_->setContentsMargins(6, 4, 6, 4);
    canvas_->setObjectName("drawCanvas");
    canvas_->setBoard(&model.board(), &model.palette());
    mainLayout()->addWidget(canvas_, 1);
    setFocusProxy(canvas_);

    // Over the board and not beside it, so that a new problem does not move the board in
    // mid-stroke.
    problems_->setObjectName("problems");
    problems_->setProperty("role", "floating");
    problems_->setAccessibleName(tr("Problems"));
    problems_->setFocusPolicy(Qt::TabFocus);
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    problems_->hide();
    auto* overBoard = new QVBoxLayout(canvas_);
    overBoard->addWidget(problems_, 0, Qt::AlignTop | Qt::AlignLeft);
    help_->setFixedHeight(2 * help_->fontMetrics().lineSpacing() + 2);
    addBar(mainLayout())->addWidget(help_);

    connect(problems_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        const std::vector<ElementId>& elements =
            canvas_->overlay().problems[problems_->row(item)].elements;
        if (!elements.empty()) {
            canvas_->reveal(elements.front());
        }
    });
    validation_.setSingleShot(true);
    validation_.setInterval(120);
    connect(&validation_, &QTimer::timeout, this, &BoardEditor::validate);
    connect(&model, &DocumentModel::boardChanged, this, [this] {
        canvas_->overlay().ports = this->model().design().ports;
        canvas_->overlay().free = this->model().freedom().region;
        canvas_->refresh();
        validation_.start();
    });
    canvas_->overlay().ports = model.design().ports;
    canvas_->overlay().free = model.freedom().region;
    canvas_->refresh();
    validate();
}

/// Where the names do not fit, the commands go without theirs, and then the tools.
void BoardEditor::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    QWidget* bar = toolBar_->parentWidget();
    const QList<QToolButton*> buttons = bar->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
    for (QToolButton* button : buttons) {
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    }
    for (const bool isTool : {false, true}) {
        if (toolBar_->sizeHint().width() <= bar->width()) {
            return;
        }
        for (QToolButton* button : buttons) {
            if (button->isCheckable() == isTool) {
                button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            }
        }
    }
}

QToolButton* BoardEditor::addTool(const char* icon, const QString& name, const QString& help,
                                  std::unique_ptr<CanvasTool> tool) {
    QToolButton* button = makeIconButton(icon, name, this, [this, help, chosen = tool.get()] {
        canvas_->setTool(chosen);
        say(help);
    });
    button->setCheckable(true);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setToolTip(asToolTip(help));
    toolButtons_.addButton(button);
    toolBar_->addWidget(button);
    tools_.push_back(std::move(tool));
    return button;
}

QToolButton* BoardEditor::addCommand(const char* icon, const QString& name,
                                     const std::function<void()>& command) {
    QToolButton* button = makeIconButton(icon, name, this, command);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    toolBar_->addWidget(button);
    return button;
}

void BoardEditor::addPortTool() {
    if (model().isGadget()) {
        addTool("port", tr("Port"), translated(model().game().workbench()->options().portHelp),
                std::make_unique<PortTool>(model()));
        freeButton_ = addTool("free", tr("Free"),
                              model().board().kind() == BoardKind::Graph
                                  ? tr("Click the nodes that Complete may join by edges, ports "
                                       "too. Click one again to fix it.")
                                  : tr("Drag over the cells that Complete may fill. Drag from a "
                                       "free cell to fix cells again."),
                              std::make_unique<FreeTool>(model(), *canvas_));
    }
}

void BoardEditor::addLabCommands() {
    if (supports(EditCommand::Stamp)) {
        addCommand("stamp", tr("Stamp"), [this] {
            chooseStamp();
        })->setToolTip(tr("Put down a gadget from the library"));
    }
    if (supports(EditCommand::Lift) && !model().isGadget()) {
        addCommand("lift", tr("Lift"), [this] { lift(); })
            ->setToolTip(tr(
                "Make a gadget of the selection, or of the whole board, and check it in the lab"));
    }
}

bool BoardEditor::supports(EditCommand command) const {
    if (command == EditCommand::MarkFree) {
        return freeButton_ != nullptr;
    }
    if (command == EditCommand::Stamp || command == EditCommand::Lift) {
        return model().game().workbench() != nullptr;
    }
    return command != EditCommand::Untangle || model().board().kind() == BoardKind::Graph;
}

void BoardEditor::perform(EditCommand command) {
    if (command == EditCommand::Stamp) {
        chooseStamp();
    } else if (command == EditCommand::Lift) {
        lift();
    } else if (command == EditCommand::MarkFree) {
        freeButton_->click();
    } else {
        edit(command);
    }
}

void BoardEditor::chooseStamp() {
    auto* library =
        new LibraryDialog(model().catalog(), &model().game(), LibraryDialog::Purpose::Stamp, this);
    connect(library, &LibraryDialog::chosen, this,
            [this](const Gadget& gadget) { place(gadget.board); });
    library->open();
}

void BoardEditor::lift() {
    if (selected().empty()) {
        edit(EditCommand::SelectAll);
    }
    Result<Gadget> gadget =
        guarded([this] { return liftGadget(model().game(), model().board(), selected()); });
    if (!gadget) {
        say(translated(gadget.error().cause));
        return;
    }
    gadget->title = tr("My gadget").toStdString();
    emit documentRequested(documentOf(*gadget));
}

QFormLayout* BoardEditor::addForm(const QString& heading) {
    sideLayout()->addSpacing(6);
    sideLayout()->addWidget(makeLabel(heading, "section"));
    auto* form = new QFormLayout;
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setVerticalSpacing(4);
    sideLayout()->addLayout(form);
    return form;
}

void BoardEditor::validate() {
    validator_.start(
        {},
        [game = &model().game(),
         gadget = Gadget{&model().game(), {}, model().board(), model().design()},
         isGadget = model().isGadget()](JobContext&) {
            return isGadget ? game->workbench()->validate(gadget) : game->validate(gadget.board);
        },
        [this](std::vector<Diagnostic> problems) { showProblems(std::move(problems)); });
}

void BoardEditor::showProblems(std::vector<Diagnostic> problems) {
    constexpr int mostListed = 200;
    constexpr int mostRowsShown = 3;
    // The lab's panel tells of these, and here they would cover the cells that ports go on.
    std::erase_if(problems, [this](const Diagnostic& problem) {
        return model().isGadget() && problem.elements.empty() &&
               problem.severity == Severity::Error;
    });
    // What is wrong in the free region, or at the ports that it must link, is for the search to put
    // right.
    std::erase_if(problems, [this](const Diagnostic& problem) {
        return std::ranges::any_of(problem.elements, [this](ElementId element) {
            const auto& region = model().freedom().region;
            return region.contains(element) ||
                   (!region.empty() &&
                    std::ranges::count(model().design().ports, element, &Port::at) > 0);
        });
    });
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    problems_->clear();
    for (int index = 0; index < std::min(countOf(problems), mostListed); ++index) {
        const Diagnostic& problem = problems[index];
        problems_->addItem(new QListWidgetItem(
            problem.severity == Severity::Error ? iconOf(MoveMark::Lost) : lineIcon("warning"),
            translated(problem.text)));
    }
    problems_->setFixedSize(
        std::min(problems_->sizeHintForColumn(0) + 28, 620),
        std::min(problems_->count(), mostRowsShown) * std::max(0, problems_->sizeHintForRow(0)) +
            4);
    problems_->setVisible(!problems.empty());
    canvas_->overlay().problems = std::move(problems);
    canvas_->update();
}

void BoardEditor::copyToClipboard(const Board& fragment) const {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(writeDocument({&model().game(), fragment})));
}

std::optional<Board> BoardEditor::fragmentOnClipboard() {
    Result<Board> fragment = guarded([&] {
        const Result<Document> pasted =
            readDocument(model().catalog(), QGuiApplication::clipboard()->text().toStdString());
        if (!pasted || pasted->board.kind() != model().board().kind()) {
            refuse(msg(
                "editor",
                "The clipboard holds no board of this kind. Select something and copy it first."));
        }
        return pasted->game == &model().game() ? pasted->board
                                               : adoptBoard(model().game(), pasted->board);
    });
    if (!fragment) {
        say(translated(fragment.error().cause));
        return std::nullopt;
    }
    Budget brief({.seconds = 0.2});
    placeNodes(*fragment, brief);
    return std::move(*fragment);
}

Page* makeEditor(DocumentModel& model) {
    if (model.board().kind() == BoardKind::Formula) {
        return new FormulaEditor(model);
    }
    if (model.board().kind() == BoardKind::Graph) {
        return new GraphEditor(model);
    }
    if (model.board().kind() == BoardKind::Hex) {
        return new HexEditor(model);
    }
    return new GridEditor(model);
}

QIcon pieceIcon(const Palette& palette, const Piece& piece) {
    return paintedIcon(
        [look = palette.look(piece)](QPainter& painter, const QRectF& box, QIcon::Mode) {
            painter.setPen(theme().border);
            painter.setBrush(theme().floor);
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            paintArt(painter, look, box.adjusted(1, 1, -1, -1), theme());
        });
}

}  // namespace gadgetry
