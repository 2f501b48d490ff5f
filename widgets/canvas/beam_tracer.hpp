#pragma once

#include "core/board/board.hpp"
#include "core/board/palette.hpp"
#include "widgets/common/job_runner.hpp"

namespace gadgetry {

/// Traces a board's beams once for each change, and not for each frame. Those of a large board are
/// traced on a worker thread, and the old ones are shown meanwhile.
class BeamTracer : public QObject {
    Q_OBJECT

public:
    void boardChanged() { isStale_ = true; }

    void boardReplaced();
    const std::vector<Beam>& beamsOf(const Board& board, const Palette& palette);

signals:
    void traced();

private:
    std::vector<Beam> beams_;
    bool isStale_ = true;
    JobRunner tracer_;
};

}  // namespace gadgetry
