#include "widgets/lab/candidate_strip.hpp"

#include <QGridLayout>

#include "widgets/canvas/marks.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

CandidateStrip::CandidateStrip(DocumentModel& model, GadgetSearch& search)
    : model_(model),
      search_(search),
      title_(makeLabel({}, "section")),
      preview_(new Canvas),
      list_(new QListWidget) {
    setProperty("role", "bar");
    title_->setObjectName("candidateTitle");
    preview_->setObjectName("candidate");
    preview_->makePassive();
    preview_->setMinimumHeight(120);
    preview_->setEmptyText(tr("Each candidate appears here while the search runs."));
    list_->setObjectName("refutations");
    list_->setAccessibleName(tr("What the check said"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 6, 12, 8);
    grid->setVerticalSpacing(4);
    grid->addWidget(title_, 0, 0);
    grid->addWidget(makeLabel(tr("What the check said"), "section"), 0, 1);
    grid->addWidget(preview_, 1, 0);
    grid->addWidget(list_, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    connect(&search, &GadgetSearch::cleared, this, &CandidateStrip::clear);
    connect(&search, &GadgetSearch::sampled, this, &CandidateStrip::add);
    connect(&search, &GadgetSearch::changed, this, &CandidateStrip::addResult);
    connect(list_, &QListWidget::currentRowChanged, this, &CandidateStrip::showRow);
    clear();
}

void CandidateStrip::clear() {
    list_->clear();
    rows_.clear();
    hasResult_ = false;
    title_->setText(tr("Candidate"));
    preview_->overlay() = {};
    preview_->setBoard(nullptr, nullptr);
}

void CandidateStrip::add(const GadgetSearch::Sample& sample) {
    const bool passed = sample.status == CheckStatus::Accepted;
    const MoveMark failure =
        sample.status == CheckStatus::Rejected ? MoveMark::Lost : MoveMark::Open;
    addRow(sample.gadget, tr("Candidate %L1").arg(sample.number),
           tr("%L1. %2")
               .arg(sample.number)
               .arg(passed ? tr("It meets its contract.") : translated(sample.reason)),
           passed ? MoveMark::Won : failure);
}

void CandidateStrip::addResult() {
    const completion::Conclusion* conclusion = search_.conclusion();
    if (conclusion != nullptr && conclusion->gadget && !hasResult_) {
        hasResult_ = true;
        list_->setCurrentRow(0);
        addRow(*conclusion->gadget, tr("Result"), tr("The result, tidied up and checked."),
               MoveMark::Won);
        list_->scrollToTop();
    }
}

void CandidateStrip::addRow(const Gadget& gadget, const QString& title, const QString& text,
                            MoveMark mark) {
    constexpr int mostRows = 100;
    // Who has picked an older candidate can look at it in peace.
    const bool follows = list_->currentRow() <= 0;
    rows_.emplace_front(title, gadget);
    list_->insertItem(0, new QListWidgetItem(iconOf(mark), text));
    if (list_->count() > mostRows) {
        delete list_->takeItem(mostRows);
        rows_.pop_back();
    }
    if (follows) {
        list_->setCurrentRow(0);
    }
}

void CandidateStrip::showRow(int row) {
    if (row < 0 || row >= countOf(rows_)) {
        return;
    }
    const auto& [title, gadget] = rows_[row];
    title_->setText(title);
    shown_ = gadget.board;
    preview_->overlay().ports = gadget.design.ports;
    preview_->overlay().wires = wiresOf(shown_);
    preview_->setBoard(&shown_, &model_.palette());
}

}  // namespace gadgetry
