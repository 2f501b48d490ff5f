#pragma once

#include <QListWidget>
#include <QPushButton>

#include "widgets/lab/gadget_lab.hpp"
#include "widgets/page/page.hpp"
#include "widgets/page/timeline.hpp"

namespace gadgetry {

/// What Play is for a gadget: the gadget in its rig, with the play that makes it fail, if there is
/// one.
class RigPage final : public Page {
    Q_OBJECT

public:
    RigPage(DocumentModel& model, GadgetLab& lab);

    Canvas* canvas() const override { return canvas_; }

    Figure figure() const override {
        return match_ ? Figure{match_->board(), &model().palette()} : Page::figure();
    }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showReport();
    void showMove(int position);
    QString captionWithoutPlay() const;
    void outlineGadget();
    void openRig();

    GadgetLab& lab_;
    std::shared_ptr<const GadgetReport> report_;
    Counterexample play_;
    std::unique_ptr<Match> match_;
    Canvas* canvas_;
    QLabel* caption_;
    Timeline* timeline_;
    QListWidget* events_;
    QPushButton* open_;
};

}  // namespace gadgetry
