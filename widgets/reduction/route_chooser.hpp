#pragma once

#include <QWidget>

#include "core/game/game.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry {

/// What Watch shows for a document that was not reduced from anything: the ways to begin.
class RouteChooser : public QWidget {
    Q_OBJECT

public:
    explicit RouteChooser(const Game& game);

signals:
    /// The route starts from this document if it is of the route's source game.
    void chosen(const gadgetry::Route* route);
};

/// The routes that start from this game or, if there are none, those that lead to it.
std::vector<const Route*> routesOffered(const Game& game);

}  // namespace gadgetry
