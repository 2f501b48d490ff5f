#pragma once

#include <QLabel>
#include <QVBoxLayout>

#include "widgets/engine/assignment_tree.hpp"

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

    AssignmentTree& assignments() const { return *assignments_; }

signals:
    /// With none when the pointer has left.
    void pointedAt(const std::vector<gadgetry::PlayStep>& steps);
    void chosen(const gadgetry::ExplanationLine& line);

private:
    QVBoxLayout* lines_ = new QVBoxLayout;
    AssignmentTree* assignments_ = new AssignmentTree;
    /// What it all rests on.
    QVBoxLayout* footnotes_ = new QVBoxLayout;
};

}  // namespace gadgetry
