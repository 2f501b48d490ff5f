#pragma once

#include <QHBoxLayout>
#include <QPushButton>

#include "core/explain/demonstration.hpp"

namespace gadgetry {

/// Chooses among a gadget's plays: a button for each use while they fit, and a menu of the cheats.
class PlayButtons final : public QWidget {
    Q_OBJECT

public:
    PlayButtons();

    void offer(const std::vector<Demonstration>& plays);
    /// Nothing while something else is shown.
    void markCurrent(std::optional<int> index);

    QSize minimumSizeHint() const override { return {120, QWidget::minimumSizeHint().height()}; }

signals:
    void chosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QString title;
        bool isCheat = false;
        /// Its own, or the one that opens its menu.
        QPushButton* button = nullptr;
    };

    int buttonsThatFit() const;
    void arrange();
    QPushButton* addMenuButton(const char* name, const QString& text);

    QHBoxLayout* row_;
    std::vector<Entry> entries_;
    std::optional<int> current_;
    int mostButtons_ = 0;
    int fitting_ = 0;
};

}  // namespace gadgetry
