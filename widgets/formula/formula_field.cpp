#include "widgets/formula/formula_field.hpp"

#include <algorithm>

#include <QAbstractTextDocumentLayout>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>
#include <QWidgetAction>

#include "core/logic/formats.hpp"
#include "core/logic/random_formula.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

/// Parsing this much takes a few milliseconds. Longer formulas come from files.
constexpr int mostCharacters = 50'000;

QSpinBox* addNumber(QFormLayout* form, const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    form->addRow(label, box);
    return box;
}

}  // namespace

FormulaField::FormulaField(const Catalog& catalog, int lines)
    : catalog_(catalog), text_(new QPlainTextEdit), message_(makeLabel()) {
    text_->setObjectName("formulaText");
    text_->setAccessibleName(tr("Formula"));
    text_->setPlaceholderText(tr("Type a formula, such as  exists x forall y: (x | y) & (x | !y)"));
    text_->setToolTip(
        asToolTip(tr("Write exists, forall, ! for not, & for and, | for or, -> for implies, <-> "
                     "for equivalent, and xor. Unicode and LaTeX work too.")));
    text_->setTabChangesFocus(true);
    text_->setAcceptDrops(false);
    QFont font("DejaVu Sans Mono");
    font.setPixelSize(14);
    text_->setFont(font);
    // It takes only the lines that its text needs, and leaves the rest to the board.
    const auto fitText = [this, lines, spacing = QFontMetrics(font).lineSpacing()](QSizeF needed) {
        const int shown = lines > 2 ? lines : std::clamp(qRound(needed.height()), 1, lines);
        text_->setFixedHeight(shown * spacing + 21);
    };
    fitText({});
    connect(text_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
            this, fitText);
    message_->setObjectName("formulaMessage");
    message_->hide();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(text_, 0, 0);
    grid->addWidget(makeExamplesButton(), 0, 1, Qt::AlignTop);
    grid->addWidget(makeRandomButton(), 0, 2, Qt::AlignTop);
    grid->addWidget(message_, 1, 0, 1, 3);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &FormulaField::usePending);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        emit typed(text_->toPlainText());
        parse();
    });
}

void FormulaField::usePending() {
    pause_.stop();
    formula_ = parsed_;
    emit formulaEntered(formula_);
}

void FormulaField::finishTyping() {
    if (pause_.isActive()) {
        usePending();
    }
}

void FormulaField::showDraft(const QString& text) {
    const QSignalBlocker silent(text_);
    text_->setPlainText(text);
    parse();
}

QWidget* FormulaField::makeExamplesButton() {
    auto* button = new QPushButton(tr("Examples"));
    button->setObjectName("formulaExamples");
    auto* menu = new QMenu(button);
    examples_ = menu;
    listExamples();
    button->setMenu(menu);
    return button;
}

void FormulaField::setRoute(const Route& route) {
    const bool isPicky = route.sample && route.target().descriptor().hardness < Hardness::PSpace;
    const Route* picky = isPicky ? &route : nullptr;
    if (std::exchange(pickyRoute_, picky) != picky) {
        listExamples();
    }
}

void FormulaField::listExamples() {
    examples_->clear();
    for (const Game* game : catalog_.games()) {
        if (pickyRoute_ != nullptr ? game->descriptor().id != pickyRoute_->targetGame()
                                   : game->descriptor().board != BoardKind::Formula) {
            continue;
        }
        for (const Document& example : examplesOf(catalog_, *game)) {
            const Board& source = example.derivation && pickyRoute_ != nullptr
                                      ? example.derivation->source
                                      : example.board;
            if (source.formula()) {
                const QString text = QString::fromStdString(source.formula()->typed);
                examples_->addAction(asButtonText(titleOf(example)), this,
                                     [this, text] { enter(text); });
            }
        }
    }
}

QWidget* FormulaField::makeRandomButton() {
    auto* options = new QWidget;
    auto* form = new QFormLayout(options);
    QSpinBox* variables = addNumber(form, tr("Variables"), 1, 200, 3);
    QSpinBox* clauses = addNumber(form, tr("Clauses"), 1, 1000, 3);
    QSpinBox* seed = addNumber(form, tr("Next seed"), 0, 999'999'999, 1);
    const auto generate = [=, this] {
        const Formula formula =
            pickyRoute_ != nullptr
                ? *pickyRoute_->sample(seed->value(), variables->value()).formula()
                : randomFormula(seed->value(), {variables->value(), clauses->value()});
        enter(QString::fromStdString(orRefuse(writeTypedFormula(formula))));
        note(tr("Made from seed %1.").arg(seed->value()), "muted");
        seed->stepUp();
    };
    form->addRow(makeButton("generate", tr("Make the formula"), this, generate));

    QToolButton* button = makeIconButton("random", tr("Random"), this, generate);
    button->setToolTip(tr("A random formula. The arrow sets its size and seed."));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setProperty("role", "split");
    auto* menu = new QMenu(button);
    auto* action = new QWidgetAction(menu);
    action->setDefaultWidget(options);
    menu->addAction(action);
    button->setMenu(menu);
    return button;
}

void FormulaField::enter(const QString& text) {
    text_->selectAll();
    text_->insertPlainText(text);
}

void FormulaField::showFormula(const std::shared_ptr<const Formula>& formula) {
    if (formula == formula_ || pause_.isActive()) {
        return;
    }
    if (std::exchange(formula_, formula)) {
        emit typingDropped();
    }
    constexpr int mostVariablesShown = 2000;
    const Result<std::string> text =
        formula->variableCount() <= mostVariablesShown || !formula->typed.empty()
            ? writeTypedFormula(*formula)
            : Error();
    const bool fits = text && countOf(*text) <= mostCharacters;
    const QSignalBlocker silent(text_);
    text_->setPlainText(fits ? QString::fromStdString(*text) : QString());
    text_->setExtraSelections({});
    note(fits ? QString() : tr("This formula is too long to edit here. Typing replaces it."),
         "muted");
}

void FormulaField::parse() {
    pause_.stop();
    text_->setExtraSelections({});
    const std::string text = text_->toPlainText().toStdString();
    if (countOf(text) > mostCharacters) {
        note(tr("This is too long to type. Save it as a .qbf file and open that."), "bad");
        return;
    }
    Warnings warnings;
    Result<Formula> parsed = readTypedFormula(text, warnings);
    if (!parsed) {
        underline(parsed.error().where, theme().bad);
        note(tr("%1 The last complete formula stays in use.").arg(translated(parsed.error().cause)),
             "bad");
        return;
    }
    note(warnings.empty() ? QString() : translated(warnings.front().cause), "warning");
    if (!warnings.empty()) {
        underline(warnings.front().where, theme().warning);
    }
    parsed_ = std::make_shared<const Formula>(std::move(*parsed));
    pause_.start();
}

void FormulaField::underline(const Location& where, const QColor& colour) {
    const QByteArray bytes = text_->toPlainText().toUtf8();
    const auto characters = [&](int offset) {
        return static_cast<int>(QString::fromUtf8(bytes.left(offset)).size());
    };
    QTextEdit::ExtraSelection selection;
    selection.cursor = QTextCursor(text_->document());
    selection.cursor.setPosition(characters(where.offset));
    selection.cursor.setPosition(characters(where.offset + where.length), QTextCursor::KeepAnchor);
    selection.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    selection.format.setUnderlineColor(colour);
    selection.format.setBackground(faded(colour, 0.2));
    text_->setExtraSelections({selection});
}

void FormulaField::note(const QString& text, const char* role) {
    message_->setText(text);
    message_->setVisible(!text.isEmpty());
    setRole(message_, role);
}

}  // namespace gadgetry
