#pragma once

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "widgets/lab/gadget_search.hpp"

namespace gadgetry {

/// Sets up Complete and Shrink, starts them, and gives their verdict.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    SearchPanel(DocumentModel& model, GadgetSearch& search);

signals:
    void freeToolRequested();
    void documentRequested(const gadgetry::Document& document);

private:
    void addRegion();
    void addMaterials();
    void addSearch();
    void showRegion();
    void showVerdict();
    void showConclusion(const completion::Conclusion& conclusion);
    void say(const QString& headline, const char* role, const QString& reason);

    DocumentModel& model_;
    GadgetSearch& search_;
    QVBoxLayout* layout_;
    QLabel* region_;
    QLabel* headline_;
    QLabel* reason_;
    QLabel* progress_;
    QPushButton* clear_ = nullptr;
    QPushButton* complete_ = nullptr;
    QPushButton* shrink_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* take_ = nullptr;
    QPushButton* examples_ = nullptr;
};

}  // namespace gadgetry
