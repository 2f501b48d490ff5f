#pragma once

#include "widgets/demonstration/demonstration_view.hpp"
#include "widgets/lab/gadget_lab.hpp"
#include "widgets/page/page.hpp"

namespace gadgetry {

/// What Watch and Play are for a gadget: its demonstrations, and the user's own play in its rig. A
/// gadget that fails shows how, in both.
class DemonstrationPage final : public Page {
    Q_OBJECT

public:
    DemonstrationPage(DocumentModel& model, GadgetLab& lab, PageMode mode);

    Canvas* canvas() const override { return &view_->canvas(); }

    /// The rig is not the document's board.
    Canvas* boardCanvas() const override { return nullptr; }

    Figure figure() const override;

    const DemonstrationView* demonstration() const override { return view_; }

    bool needsSidePanel() const override { return false; }

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showGadget();

    GadgetLab& lab_;
    PageMode mode_;
    DemonstrationView* view_;
};

}  // namespace gadgetry
