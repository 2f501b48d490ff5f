#include "core/games/hive/reduction/jump_guide.hpp"

#include <algorithm>

namespace gadgetry::hive::layout {

JumpGuide::JumpGuide(Network network, const Assembly& assembly, const Board& position)
    : network_(std::move(network)) {
    for (int index = 0; index < countOf(network_.passages); ++index) {
        Course& course = courses_.emplace_back();
        for (const Wire& wire : assembly.wires[index]) {
            const Part& part = assembly.parts[wire.from];
            if (const std::vector<Cell>& walk = part.stencil->walk; walk.size() == 2) {
                course.hops.push_back({jumpText(assembly.hexOf(wire.from, walk[0]),
                                                assembly.hexOf(wire.from, walk[1]))});
            }
            const Way exit = assembly.way(wire.from, wire.exit);
            const Cell landing = assembly.way(wire.to, wire.entry).inner;
            course.hops.push_back({jumpText(exit.inner, landing)});
            course.overshoot = jumpText(exit.inner, landingOf(position, landing, exit.outward));
        }
        // A choice shows in the source as soon as it is made, and a station is marked on arrival.
        const Passage& passage = network_.passages[index];
        const bool chosen = network_.stations[passage.from].device == Device::Chooser;
        for (int place = 0; place < countOf(passage.moves); ++place) {
            const int last = countOf(course.hops) - 1;
            const bool arrives = place + 1 == countOf(passage.moves) && (place > 0 || !chosen);
            Line& made = course.hops[arrives ? last : std::min(place, last)].sourceMoves;
            made.insert(made.end(), passage.moves[place].begin(), passage.moves[place].end());
        }
    }
}

bool JumpGuide::returns(const Progress& progress, int passage) const {
    return progress.reached.contains(network_.passages[passage].to);
}

const std::string& JumpGuide::nextMove(const Progress& progress, int passage) const {
    const Course& course = courses_[passage];
    const bool last = progress.hop + 1 == countOf(course.hops);
    return last && returns(progress, passage) ? course.overshoot : course.hops[progress.hop].move;
}

void JumpGuide::advance(Progress& progress, int passage) const {
    const Passage& taken = network_.passages[passage];
    const bool again = returns(progress, passage);
    for (const std::string& node : courses_[passage].hops[progress.hop].sourceMoves) {
        if (!again || node != taken.moves.back().back()) {
            progress.source.push_back(node);
        }
    }
    progress.passages = {passage};
    if (++progress.hop == countOf(courses_[passage].hops)) {
        progress.hop = 0;
        progress.passages = again ? std::vector<int>() : network_.stations[taken.to].out;
        progress.reached.insert(taken.to);
    }
}

std::optional<JumpGuide::Progress> JumpGuide::replay(const Line& line) const {
    Progress progress{network_.stations.front().out};
    // The side that is stuck ends the game with a selfmate, whichever it likes.
    for (std::size_t ply = 0; ply < line.size() && !progress.passages.empty(); ++ply) {
        const auto taken = std::ranges::find_if(progress.passages, [&](int passage) {
            return nextMove(progress, passage) == line[ply];
        });
        if (taken == progress.passages.end()) {
            return std::nullopt;
        }
        advance(progress, *taken);
    }
    return progress;
}

std::optional<Line> JumpGuide::read(const Match& target) const {
    const std::optional<Progress> progress = replay(target.line());
    return progress ? std::optional(progress->source) : std::nullopt;
}

Line JumpGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Progress> progress = replay(target.line());
    if (!progress) {
        return {};
    }
    if (progress->passages.empty()) {
        Line selfmates = target.legalMoves();
        selfmates.resize(std::min<std::size_t>(selfmates.size(), 1));
        return selfmates;
    }
    std::vector<int> open = progress->passages;
    // An edge straight to a marked node is no move in Geography, so the adviser knows nothing of
    // it.
    std::erase_if(open, [&](int passage) {
        return network_.passages[passage].edges.size() == 1 && returns(*progress, passage);
    });
    if (open.size() < 2) {
        return {nextMove(*progress, open.empty() ? progress->passages.front() : open.front())};
    }
    const std::optional<Advice> advice = adviser(progress->source);
    for (const int passage : open) {
        if (advice && network_.passages[passage].moves.front().front() == advice->move) {
            return {nextMove(*progress, passage)};
        }
    }
    return {};
}

}  // namespace gadgetry::hive::layout
