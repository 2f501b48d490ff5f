#pragma once

#include <QFrame>
#include <QLabel>
#include <QListWidget>

#include "widgets/canvas/canvas.hpp"
#include "widgets/lab/gadget_search.hpp"

namespace gadgetry {

/// Under the board: a search's latest candidate or its result, beside the refutations so far.
class CandidateStrip : public QFrame {
    Q_OBJECT

public:
    CandidateStrip(DocumentModel& model, GadgetSearch& search);

private:
    void clear();
    void add(const GadgetSearch::Sample& sample);
    void addResult();
    void addRow(const Gadget& gadget, const QString& title, const QString& text, MoveMark mark);
    void showRow(int row);

    DocumentModel& model_;
    GadgetSearch& search_;
    QLabel* title_;
    Canvas* preview_;
    QListWidget* list_;
    /// As in the list, the newest first.
    std::deque<std::pair<QString, Gadget>> rows_;
    Board shown_;
    bool hasResult_ = false;
};

}  // namespace gadgetry
