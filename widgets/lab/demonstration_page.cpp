#include "widgets/lab/demonstration_page.hpp"

namespace gadgetry {

DemonstrationPage::DemonstrationPage(DocumentModel& model, GadgetLab& lab, PageMode mode)
    : Page(model), lab_(lab), mode_(mode), view_(new DemonstrationView(model.catalog())) {
    setFocusPolicy(Qt::StrongFocus);
    mainLayout()->addWidget(view_);
    if (mode == PageMode::Play) {
        setFocusProxy(&view_->canvas());
    }
    connect(view_, &DemonstrationView::boardRequested, this, &Page::documentRequested);
    connect(&model, &DocumentModel::edited, this, [this] {
        if (isVisible()) {
            showGadget();
        }
    });
    // A full check may find a fault at a size that the view has not tried.
    connect(&lab, &GadgetLab::playFound, this, [this] {
        if (isVisible()) {
            showGadget();
        }
    });
}

void DemonstrationPage::showGadget() {
    view_->showGadget(lab_.gadget(), lab_.report());
    view_->setTrying(mode_ == PageMode::Play);
}

Figure DemonstrationPage::figure() const {
    const Canvas& shown = view_->canvas();
    if (shown.board() == nullptr) {
        return Page::figure();
    }
    Figure figure{*shown.board(), &model().palette(), shown.overlay()};
    figure.overlay.motions.clear();
    figure.overlay.turning.reset();
    return figure;
}

void DemonstrationPage::showEvent(QShowEvent* /*event*/) {
    showGadget();
}

void DemonstrationPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_PageDown) {
        view_->step(1);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_PageUp) {
        view_->step(-1);
    } else {
        Page::keyPressEvent(event);
    }
}

}  // namespace gadgetry
