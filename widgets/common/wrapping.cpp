#include "widgets/common/wrapping.hpp"

#include <QScrollBar>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace gadgetry {
namespace {

class WrappingRows final : public QStyledItemDelegate {
public:
    explicit WrappingRows(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QSize size = QStyledItemDelegate::sizeHint(option, index);
        const QString text = index.data().toString();
        const int besideText = size.width() - option.fontMetrics.horizontalAdvance(text);
        // The scroll bar always counts, or rows would change as it comes and goes.
        int room = tree_.maximumViewportSize().width() - besideText -
                   tree_.verticalScrollBar()->sizeHint().width();
        for (QModelIndex level = index; level.isValid(); level = level.parent()) {
            room -= tree_.indentation();
        }
        const QRect lines =
            option.fontMetrics.boundingRect({0, 0, room, 0}, Qt::TextWordWrap, text);
        size.rheight() += std::max(0, lines.height() - option.fontMetrics.height());
        return size;
    }

private:
    const QTreeView& tree_;
};

}  // namespace

WrappingComboBox::WrappingComboBox() {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum, QSizePolicy::ComboBox);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry);
}

QRect WrappingComboBox::textRect(const QSize& size) const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.rect.setSize(size);
    return style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField,
                                   this);
}

int WrappingComboBox::heightForWidth(int width) const {
    const int oneLine = sizeHint().height();
    const QRect lines =
        fontMetrics().boundingRect(textRect({width, oneLine}), Qt::TextWordWrap, currentText());
    return oneLine + std::max(0, lines.height() - fontMetrics().height());
}

void WrappingComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawItemText(textRect(size()), Qt::AlignVCenter | Qt::TextWordWrap, palette(),
                         isEnabled(), currentText(), QPalette::ButtonText);
}

void wrapRows(QTreeView& tree) {
    tree.setWordWrap(true);
    tree.setItemDelegate(new WrappingRows(tree));
}

}  // namespace gadgetry
