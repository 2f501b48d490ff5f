#pragma once

#include <QAbstractButton>

#include "widgets/prose/prose_layout.hpp"

namespace gadgetry {

/// Shows prose. Its height follows from its width, so put it in a scroll area.
class ProseView final : public QWidget {
public:
    /// The size is that at the desk, and grows with the window's type.
    explicit ProseView(int pixels);

    void setProse(Prose prose);

    const Prose& prose() const { return prose_; }

    /// A click on the words then presses that button.
    void setBuddy(QAbstractButton* button) { buddy_ = button; }

    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    const ProseLayout& layoutFor(int width) const;

    int pixels_;
    Prose prose_;
    QAbstractButton* buddy_ = nullptr;
    /// By width, since a scroll area asks for a few in turn.
    mutable std::map<int, ProseLayout> layouts_;
};

}  // namespace gadgetry
