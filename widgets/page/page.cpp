#include "widgets/page/page.hpp"

#include "widgets/common/controls.hpp"

namespace gadgetry {

Page::Page(DocumentModel& model) : model_(model), mainLayout_(new QVBoxLayout(this)) {
    mainLayout_->setContentsMargins(0, 0, 0, 0);
    mainLayout_->setSpacing(0);
    auto* content = new QWidget;
    sideLayout_ = new QVBoxLayout(content);
    sideLayout_->setContentsMargins(12, 12, 12, 12);
    side_ = scrolling(content);
}

Page::~Page() {
    delete side_;
}

}  // namespace gadgetry
