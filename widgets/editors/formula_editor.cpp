#include "widgets/editors/formula_editor.hpp"

#include <QGridLayout>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/formula/draft_binding.hpp"
#include "widgets/formula/formula_view.hpp"

namespace gadgetry {
namespace {

QLayout* spellingTable() {
    const std::initializer_list<std::pair<const char*, const char*>> spellings = {
        {"∃x", "exists x   \\exists x"},
        {"∀x", "forall x   \\forall x"},
        {"¬", "!   ~   not   \\neg"},
        {"∧", "&   and   \\land"},
        {"∨", "|   or   \\lor"},
        {"→", "->   \\to"},
        {"↔", "<->   \\iff"},
        {"⊕", "xor   \\oplus"},
        {"x₁", "x1   x_1"}};
    auto* table = new QGridLayout;
    for (const auto& [symbol, ways] : spellings) {
        const int row = table->rowCount();
        table->addWidget(makeLabel(symbol, "strong"), row, 0);
        QLabel* label = makeLabel(ways, "code");
        label->setWordWrap(false);
        table->addWidget(label, row, 1);
    }
    table->setColumnStretch(1, 1);
    return table;
}

}  // namespace

FormulaEditor::FormulaEditor(DocumentModel& model) : Page(model) {
    auto* field = new FormulaField(model.catalog(), 4);
    auto* view = new FormulaView(40, Qt::AlignCenter);
    auto* size = makeLabel({}, "muted");
    addBar(mainLayout())->addWidget(field);
    mainLayout()->addWidget(scrolling(view), 1);
    addBar(mainLayout())->addWidget(size);
    setFocusProxy(field->findChild<QPlainTextEdit*>());

    sideLayout()->addWidget(makeLabel(tr("How to type it"), "section"));
    sideLayout()->addLayout(spellingTable());
    sideLayout()->addSpacing(8);
    sideLayout()->addWidget(
        makeLabel(tr("The symbols themselves work too, and quantifiers may stand anywhere. "
                     "QDIMACS, DIMACS and QCIR files open from the File menu."),
                  "muted"));
    sideLayout()->addStretch();

    view->setBoard(&model.board(), &model.palette());
    const auto showFormula = [&model, field, view, size] {
        const Formula& formula = *model.board().formula();
        field->showFormula(model.board().formula());
        view->refresh();
        const QString counts = formula.cnf() != nullptr
                                   ? tr("Variables: %L1 · Clauses: %L2")
                                         .arg(formula.prefix.size())
                                         .arg(formula.cnf()->size())
                                   : tr("Variables: %L1 · Not in CNF").arg(formula.variableCount());
        size->setText(
            tr("%1. Choose Play to play it, or Watch to see it become a board.").arg(counts));
    };
    connect(&model, &DocumentModel::edited, this, showFormula);
    connect(field, &FormulaField::formulaEntered, this,
            [&model](const std::shared_ptr<const Formula>& formula) {
                model.edit(tr("Change the formula"), [&](BoardEdit& edit) {
                    for (const auto& [element, stack] : std::map(edit.board().stacks())) {
                        edit.setStack(element, {});
                    }
                    edit.setFormula(formula);
                });
                model.setDraft(std::nullopt);
            });
    showFormula();
    bindDraft(*field, model, FormulaRole::Position);
}

}  // namespace gadgetry
