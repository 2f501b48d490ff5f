#pragma once

#include "core/explain/explanation.hpp"
#include "widgets/engine/engine.hpp"

namespace gadgetry {

struct ExplainedPosition {
    /// The moves from the drawing to the position.
    Line after;
    std::shared_ptr<const Board> board;
    Explanation explanation;
};

/// Puts the engine's answers into words, on a worker thread. While a search of a reduced board
/// takes its time, and when only the source has been solved, the source speaks for the board.
class Explainer : public QObject {
    Q_OBJECT

public:
    Explainer(DocumentModel& model, Engine& engine);

    /// Null while there is nothing to tell.
    const ExplainedPosition* explained() const { return explained_ ? &*explained_ : nullptr; }

    bool isBusy() const { return worker_.running(); }

signals:
    void changed();

private:
    /// What an explanation is made from. It is made anew when this changes.
    struct Occasion {
        std::shared_ptr<const Board> searched = {};
        Outcome outcome = Outcome::Open;
        bool bySourceAlone = false;

        bool operator==(const Occasion&) const = default;
    };

    Occasion occasionNow() const;
    void follow();

    DocumentModel& model_;
    Engine& engine_;
    Occasion occasion_;
    bool isSearchSlow_ = false;
    std::optional<ExplainedPosition> explained_;
    QTimer patience_;
    JobRunner worker_;
};

}  // namespace gadgetry
