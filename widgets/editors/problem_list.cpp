#include "widgets/editors/problem_list.hpp"

#include <algorithm>

#include "core/gadget/workbench.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

ProblemList::ProblemList(DocumentModel& model, Canvas& canvas) : model_(model), canvas_(canvas) {
    setObjectName("problems");
    setProperty("role", "floating");
    setAccessibleName(tr("Problems"));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    hide();
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        const std::vector<ElementId>& elements = canvas_.overlay().problems[row(item)].elements;
        if (!elements.empty()) {
            canvas_.reveal(elements.front());
        }
    });
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &ProblemList::validate);
    connect(&model, &DocumentModel::boardChanged, &pause_, qOverload<>(&QTimer::start));
    validate();
}

void ProblemList::validate() {
    validator_.start(
        {},
        [game = &model_.game(),
         gadget = Gadget{&model_.game(), {}, model_.board(), model_.design()},
         isGadget = model_.isGadget()](JobContext&) {
            return isGadget ? game->workbench()->validate(gadget) : game->validate(gadget.board);
        },
        [this](std::vector<Diagnostic> problems) { showProblems(std::move(problems)); });
}

void ProblemList::showProblems(std::vector<Diagnostic> problems) {
    constexpr int mostListed = 200;
    // The lab's panel tells of these, and here they would cover the cells that ports go on.
    std::erase_if(problems, [this](const Diagnostic& problem) {
        return model_.isGadget() && problem.elements.empty() && problem.severity == Severity::Error;
    });
    // What is wrong in the free region, or at the ports that it must link, is for the search to put
    // right.
    std::erase_if(problems, [this](const Diagnostic& problem) {
        return std::ranges::any_of(problem.elements, [this](ElementId element) {
            const auto& region = model_.freedom().region;
            return region.contains(element) ||
                   (!region.empty() &&
                    std::ranges::count(model_.design().ports, element, &Port::at) > 0);
        });
    });
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    clear();
    for (int index = 0; index < std::min(countOf(problems), mostListed); ++index) {
        const Diagnostic& problem = problems[index];
        addItem(new QListWidgetItem(
            problem.severity == Severity::Error ? iconOf(MoveMark::Lost) : lineIcon("warning"),
            translated(problem.text)));
    }
    fitToRows();
    setVisible(!problems.empty());
    canvas_.overlay().problems = std::move(problems);
    canvas_.update();
}

/// A row that is too long for the board takes a second line.
void ProblemList::fitToRows() {
    constexpr int mostRowsShown = 3;
    constexpr int roomBesideText = 52;
    const int widest = std::max(240, std::min(canvas_.width() - 130, 620));
    int width = 0;
    int height = 4;
    for (int index = 0; index < count(); ++index) {
        const QRect text = fontMetrics().boundingRect(QRect(0, 0, widest - roomBesideText, 0),
                                                      Qt::TextWordWrap, item(index)->text());
        item(index)->setSizeHint({0, std::max(text.height(), 16) + 8});
        width = std::max(width, text.width() + roomBesideText);
        height += index < mostRowsShown ? item(index)->sizeHint().height() : 0;
    }
    setFixedSize(width, height);
}

}  // namespace gadgetry
