#pragma once

#include <QComboBox>
#include <QTreeView>

namespace gadgetry {

/// Shows a long choice on several lines, where QComboBox cuts it off.
class WrappingComboBox : public QComboBox {
public:
    WrappingComboBox();

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect textRect(const QSize& size) const;
};

/// Makes a tree of one column show a long row on several lines.
void wrapRows(QTreeView& tree);

}  // namespace gadgetry
