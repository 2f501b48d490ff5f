#pragma once

#include <QWidget>

#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// What Watch shows for a document that was not reduced from anything: the ways to begin.
class RouteChooser : public QWidget {
    Q_OBJECT

public:
    explicit RouteChooser(DocumentModel& model);

signals:
    /// The route starts from this document if it is of the route's source game.
    void chosen(const gadgetry::Route* route);
};

}  // namespace gadgetry
