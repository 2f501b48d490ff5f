#pragma once

#include <QPointer>
#include <QToolButton>

#include "core/game/abilities.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/common/job_runner.hpp"

namespace gadgetry {

/// A switch for each of a game's lenses. It keeps a canvas's sightings up to date.
class LensBar final : public QWidget {
    Q_OBJECT

public:
    explicit LensBar(const Game& game);

    /// Call after each change of the canvas's board. `lastMove` is what led to it.
    void look(Canvas* canvas, const Patch& lastMove = {});
    /// `move` is what a click on the element would play.
    void pointAt(std::optional<ElementId> element, std::string move = {});

    bool isBusy() const { return runner_.running(); }

private:
    void refresh();

    const Game& game_;
    std::vector<std::pair<Lens, QToolButton*>> lenses_;
    QPointer<Canvas> canvas_;
    /// A copy for the worker, made when a lens first needs it.
    std::shared_ptr<const Board> board_;
    Patch lastMove_;
    std::optional<ElementId> pointer_;
    std::string move_;
    JobRunner runner_;
};

}  // namespace gadgetry
