#pragma once

#include <QFrame>

#include "core/gadget/gadget.hpp"

namespace gadgetry {

/// The way into the gadget lab from the Home page.
class LabCard : public QFrame {
    Q_OBJECT

public:
    /// The gadget must outlive it.
    explicit LabCard(const Gadget& shown);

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
