#include "widgets/canvas/beam_tracer.hpp"

namespace gadgetry {

void BeamTracer::boardReplaced() {
    tracer_.cancel();
    beams_.clear();
    isStale_ = true;
}

const std::vector<Beam>& BeamTracer::beamsOf(const Board& board, const Palette& palette) {
    constexpr std::int64_t mostCellsTracedAtOnce = 40'000;
    if (!palette.beams || tracer_.running() || !std::exchange(isStale_, false)) {
        return beams_;
    }
    if (board.extent().cells() <= mostCellsTracedAtOnce) {
        return beams_ = palette.beams(board);
    }
    tracer_.start(
        {}, [trace = palette.beams, board](JobContext&) { return trace(board); },
        [this](std::vector<Beam> beams) {
            beams_ = std::move(beams);
            emit traced();
        });
    return beams_;
}

}  // namespace gadgetry
