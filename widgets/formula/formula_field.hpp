#pragma once

#include <memory>

#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTimer>

#include "core/base/result.hpp"
#include "core/logic/formula.hpp"
#include "core/registry/catalog.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry {

/// Parses as the user types, underlines what is wrong, and offers examples and random formulas.
class FormulaField : public QWidget {
    Q_OBJECT

public:
    FormulaField(const Catalog& catalog, int lines);

    /// Shows a formula that came from elsewhere. One that was typed here leaves the text alone.
    void showFormula(const std::shared_ptr<const Formula>& formula);
    /// Puts back what was being typed when a document was saved.
    void showDraft(const QString& text);
    /// Ends the pause in typing now.
    void finishTyping();
    /// A route to a game that is not PSPACE-hard cannot take every formula, and brings its own
    /// examples and random ones.
    void setRoute(const Route& route);

signals:
    /// At once, whether or not the text parses.
    void typed(const QString& text);
    /// A formula from elsewhere has replaced what was typed.
    void typingDropped();
    /// After a short pause in typing, and only for text that parses.
    void formulaEntered(std::shared_ptr<const gadgetry::Formula> formula);

private:
    QWidget* makeExamplesButton();
    void listExamples();
    QWidget* makeRandomButton();
    void enter(const QString& text);
    void parse();
    void usePending();
    void underline(const Location& where, const QColor& colour);
    void note(const QString& text, const char* role);

    const Catalog& catalog_;
    QPlainTextEdit* text_;
    QLabel* message_;
    QTimer pause_;
    /// The one in use, and the one that waits for the pause to end.
    std::shared_ptr<const Formula> formula_;
    std::shared_ptr<const Formula> parsed_;
    QMenu* examples_ = nullptr;
    const Route* pickyRoute_ = nullptr;
};

}  // namespace gadgetry
