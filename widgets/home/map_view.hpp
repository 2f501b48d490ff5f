#pragma once

#include <QPushButton>
#include <QWidget>

#include "core/registry/route_map.hpp"

namespace gadgetry {

/// Every game as a node and every reduction as an arrow. Both are buttons that run a route.
class MapView final : public QWidget {
    Q_OBJECT

public:
    explicit MapView(const Catalog& catalog);

signals:
    void routeChosen(const gadgetry::Route* route);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// With several routes it opens a menu, and the one pointed at is lit on the map.
    QPushButton* makeChooser(const QString& name, const QString& text,
                             const std::vector<const Route*>& offered);
    void placeLabels();
    /// Out of its source, along its lane, and into its target.
    QPolygonF courseOf(std::size_t arrow) const;
    void paintKey(QPainter& painter) const;

    RouteMap map_;
    std::map<const Game*, QPushButton*> nodes_;
    /// By arrow.
    std::vector<QPushButton*> labels_;
    std::vector<double> lanes_;
    std::vector<const Game*> lit_;
};

}  // namespace gadgetry
