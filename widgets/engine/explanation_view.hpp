#pragma once

#include <QLabel>

#include "core/explain/explanation.hpp"

namespace gadgetry {

/// One line of an explanation. If it has moves, it is pointed at and clicked like a link.
class ExplanationRow final : public QLabel {
    Q_OBJECT

public:
    ExplanationRow(const ExplanationLine& line, const char* role);

signals:
    void pointedAt(bool pointed);
    void chosen();

protected:
    bool event(QEvent* event) override;

private:
    bool hasMoves_;
};

/// A strategy in a few sentences, as a small tree.
class ExplanationView final : public QWidget {
    Q_OBJECT

public:
    ExplanationView();

    /// Null for none.
    void showExplanation(const Explanation* explanation);

signals:
    /// With none when the pointer has left.
    void pointedAt(const std::vector<gadgetry::PlayStep>& steps);
    void chosen(const gadgetry::ExplanationLine& line);
};

}  // namespace gadgetry
