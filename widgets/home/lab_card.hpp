#pragma once

#include <QFrame>

#include "core/lab/gadget.hpp"

namespace gadgetry {

/// The way into the gadget lab from the Home page.
class LabCard : public QFrame {
    Q_OBJECT

public:
    LabCard();

signals:
    void gadgetChosen(const gadgetry::Gadget& gadget);
    void libraryRequested();
    void completionRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QFrame* thumbnail_;
};

}  // namespace gadgetry
