#include "widgets/prose/prose_view.hpp"

#include <QDesktopServices>
#include <QMouseEvent>
#include <QtMath>

namespace gadgetry {

ProseView::ProseView(int pixels) : pixels_(pixels) {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ProseView::setProse(Prose prose) {
    prose_ = std::move(prose);
    layouts_.clear();
    setAccessibleName(prose_.plainText());
    updateGeometry();
    update();
}

const ProseLayout& ProseView::layoutFor(int width) const {
    constexpr int deskPixels = 14;
    constexpr int tallestPicture = 420;
    constexpr std::size_t mostKept = 4;
    if (!layouts_.contains(width) && layouts_.size() == mostKept) {
        layouts_.clear();
    }
    const int pixels = pixels_ * std::max(deskPixels, font().pixelSize()) / deskPixels;
    return layouts_.try_emplace(width, prose_, pixels, QSizeF(width, tallestPicture), theme())
        .first->second;
}

int ProseView::heightForWidth(int width) const {
    return prose_.empty() ? 0 : qCeil(layoutFor(width).height()) + 2;
}

void ProseView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ProseLayout& words = layoutFor(width());
    // Beside its button, a single line sits at that button's height.
    words.paint(painter, {0, buddy_ != nullptr ? std::max(0.0, height() - words.height()) / 2 : 0});
}

void ProseView::mouseReleaseEvent(QMouseEvent* event) {
    if (const QString link = layoutFor(width()).linkAt(event->position()); !link.isEmpty()) {
        QDesktopServices::openUrl(link);
    } else if (buddy_ != nullptr) {
        buddy_->click();
    }
}

void ProseView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        layouts_.clear();
        updateGeometry();
    }
}

}  // namespace gadgetry
