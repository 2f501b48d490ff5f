#include <algorithm>
#include <limits>
#include <numeric>

#include <queue>

#include "core/games/hive/reduction/sketch.hpp"

namespace gadgetry::hive::layout {
namespace {

using Path = std::vector<Cell>;

/// What is taken of a cell: a straight wire takes its axis, and a gadget both.
using Axes = std::uint8_t;
constexpr Axes bothAxes = 3;

Axes axisOf(Heading heading) {
    return stepOf(heading).y == 0 ? 1 : 2;
}

int priceOfTurn(Heading before, Heading after) {
    if (after == before) {
        return 0;
    }
    return after == gentleTurn(before) ? price::gentleTurn : price::sharpTurn;
}

/// The grid with what is on it, and the search for a cheapest path across.
class Field {
public:
    Field() = default;

    explicit Field(const Sketch& sketch) {
        constexpr int margin = 4;
        Path cells;
        for (const Pose& pose : sketch.poses) {
            cells.push_back(pose.at);
        }
        for (const Path& path : sketch.paths) {
            cells.insert(cells.end(), path.begin(), path.end());
        }
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
        corner_ = {left.x - margin, top.y - margin};
        extent_ = {right.x - left.x + 2 * margin + 1, bottom.y - top.y + 2 * margin + 1};
        taken_.resize(static_cast<std::size_t>(extent_.cells()));
        visits_.resize(taken_.size() * headings.size());
        for (const Pose& pose : sketch.poses) {
            toggle(pose.at);
        }
        for (const Path& path : sketch.paths) {
            toggle(path);
        }
    }

    Axes taken(Cell cell) const {
        return extent_.contains(cell - corner_) ? taken_[indexOf(cell)] : bothAxes;
    }

    /// These put a thing down, or take it up again.
    void toggle(Cell gadget) { taken_[indexOf(gadget)] ^= bothAxes; }

    void toggle(const Path& path) {
        for (int index = 1; index + 1 < countOf(path); ++index) {
            taken_[indexOf(path[index])] ^=
                static_cast<Axes>(axisOf(headingBetween(path[index - 1], path[index])) |
                                  axisOf(headingBetween(path[index], path[index + 1])));
        }
    }

    /// Of a path that is down.
    int priceOf(const Path& path) const {
        int total = price::step;
        for (int index = 1; index + 1 < countOf(path); ++index) {
            const int turn = priceOfTurn(headingBetween(path[index - 1], path[index]),
                                         headingBetween(path[index], path[index + 1]));
            const bool crosses = turn == 0 && taken(path[index]) == bothAxes;
            total += price::step + turn + (crosses ? price::crossing : 0);
        }
        return total;
    }

    /// Empty if there is none at this price.
    Path cheapestPath(const Span& span, int most) {
        ++search_;
        queue_ = {};
        enter(span, span.from, span.leaving, {search_, 0, span.leaving}, most);
        while (!queue_.empty()) {
            const auto [bound, spent, state] = queue_.top();
            queue_.pop();
            const int index = state / countOf(headings);
            const Cell at = corner_ + Cell{index % extent_.width, index / extent_.width};
            const Heading heading = headings[state % countOf(headings)];
            if (spent > visits_[state].spent) {
                continue;
            }
            ++work_;
            if (at == span.to) {
                return pathTo(span);
            }
            enter(span, at, heading, {search_, spent, heading}, most);
            if (taken(at) == 0) {
                for (const Heading next : {gentleTurn(heading), sharpTurn(heading)}) {
                    enter(span, at, next, {search_, spent + priceOfTurn(heading, next), heading},
                          most);
                }
            }
        }
        return {};
    }

    /// The states that all searches have expanded.
    std::int64_t work() const { return work_; }

private:
    struct Visit {
        int search = 0;
        int spent = 0;
        Heading before = Heading::East;
    };

    /// The least that a path through a state can cost, what it has cost so far, and the state.
    using Candidate = std::array<int, 3>;

    int indexOf(Cell cell) const {
        return (cell.y - corner_.y) * extent_.width + cell.x - corner_.x;
    }

    int stateOf(Cell cell, Heading heading) const {
        return indexOf(cell) * countOf(headings) + static_cast<int>(heading);
    }

    void enter(const Span& span, Cell from, Heading heading, Visit visit, int most) {
        const Cell at = from + stepOf(heading);
        const bool arrives = at == span.to;
        if (arrives ? heading != span.arriving : (taken(at) & axisOf(heading)) != 0) {
            return;
        }
        visit.spent += price::step + (arrives || taken(at) == 0 ? 0 : price::crossing);
        // Measured from the cell before, as the path may turn in this one.
        const int bound =
            visit.spent +
            (arrives ? 0 : leastPrice({from, heading, span.to, span.arriving}) - price::step);
        Visit& known = visits_[stateOf(at, heading)];
        if (bound <= most && (known.search != search_ || visit.spent < known.spent)) {
            known = visit;
            queue_.push({bound, visit.spent, stateOf(at, heading)});
        }
    }

    Path pathTo(const Span& span) const {
        Path path = {span.to};
        Heading heading = span.arriving;
        do {
            const Cell at = path.back();
            path.push_back(at - stepOf(heading));
            heading = visits_[stateOf(at, heading)].before;
        } while (path.back() != span.from);
        std::ranges::reverse(path);
        return path;
    }

    Cell corner_;
    Extent extent_;
    std::vector<Axes> taken_;
    std::vector<Visit> visits_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue_;
    int search_ = 0;
    std::int64_t work_ = 0;
};

class Router {
public:
    Router(const Network& network, std::vector<Pose> poses, Budget& budget)
        : network_(network),
          sketch_{std::move(poses), std::vector<Path>(network.passages.size())},
          budget_(budget) {}

    void routeAll() {
        std::vector<int> order(network_.passages.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int passage) { return leastPrice(span(passage)); });
        build();
        for (const int passage : order) {
            while (true) {
                spendOrRefuse(budget_, 0);
                toggleDoorsteps(passage);
                if (route(passage, std::numeric_limits<int>::max())) {
                    break;
                }
                refine();
            }
        }
    }

    /// Its effort is counted in states, not in time, so that the result is always the same.
    void improve(Random& random) {
        constexpr int triesPerStation = 500;
        constexpr std::int64_t statesPerStation = 12'000;
        constexpr int hottest = 15;
        const int stations = countOf(network_.stations);
        const int tries = triesPerStation * stations;
        const std::int64_t enough = field_.work() + statesPerStation * stations;
        for (int left = tries; left > 0 && field_.work() < enough; --left) {
            spendOrRefuse(budget_, 0);
            const int station = random.below(stations);
            const Pose pose = varied(network_.stations[station], sketch_.poses[station], 1, random);
            tryPose(station, pose, random.below(1 + hottest * left / tries));
        }
    }

    Sketch take() { return std::move(sketch_); }

private:
    Span span(int passage) const { return spanOf(network_, sketch_.poses, passage); }

    /// The cells before a passage's ports are kept free until it has its path.
    void toggleDoorsteps(int passage) {
        const Span ends = span(passage);
        field_.toggle(ends.from + stepOf(ends.leaving));
        field_.toggle(ends.to - stepOf(ends.arriving));
    }

    void build() {
        field_ = Field(sketch_);
        for (int passage = 0; passage < countOf(sketch_.paths); ++passage) {
            if (sketch_.paths[passage].empty()) {
                toggleDoorsteps(passage);
            }
        }
    }

    /// Doubles the grid. That leaves a free lane beside every wire, so that any can be crossed.
    void refine() {
        for (Pose& pose : sketch_.poses) {
            pose.at = pose.at + pose.at;
        }
        for (Path& path : sketch_.paths) {
            Path finer;
            for (int index = 0; index < countOf(path); ++index) {
                if (index > 0) {
                    finer.push_back(path[index - 1] + path[index]);
                }
                finer.push_back(path[index] + path[index]);
            }
            path = std::move(finer);
        }
        build();
    }

    bool route(int passage, int most) {
        sketch_.paths[passage] = field_.cheapestPath(span(passage), most);
        field_.toggle(sketch_.paths[passage]);
        return !sketch_.paths[passage].empty();
    }

    void lift(int station, const std::vector<int>& passages) {
        field_.toggle(sketch_.poses[station].at);
        for (const int passage : passages) {
            field_.toggle(sketch_.paths[passage]);
        }
    }

    void tryPose(int station, const Pose& pose, int tolerance) {
        const std::vector<int> passages = passagesAt(network_.stations[station]);
        // What the new paths may cost beyond the least that they can.
        int spare = tolerance;
        for (const int passage : passages) {
            spare += field_.priceOf(sketch_.paths[passage]) +
                     (span(passage).switches ? price::switcher : 0);
        }
        const Pose old = std::exchange(sketch_.poses[station], pose);
        for (const int passage : passages) {
            spare -= leastPrice(span(passage)) + (span(passage).switches ? price::switcher : 0);
        }
        sketch_.poses[station] = old;
        if (spare < 0) {
            return;
        }
        lift(station, passages);
        std::vector<Path> oldPaths;
        oldPaths.reserve(passages.size());
        for (const int passage : passages) {
            oldPaths.push_back(std::exchange(sketch_.paths[passage], {}));
        }
        if (field_.taken(pose.at) == 0) {
            sketch_.poses[station] = pose;
            field_.toggle(pose.at);
            if (routeWithin(passages, spare)) {
                return;
            }
            lift(station, passages);
        }
        sketch_.poses[station] = old;
        field_.toggle(old.at);
        for (int index = 0; index < countOf(passages); ++index) {
            sketch_.paths[passages[index]] = oldPaths[index];
            field_.toggle(oldPaths[index]);
        }
    }

    bool routeWithin(const std::vector<int>& passages, int spare) {
        for (const int passage : passages) {
            const int least = leastPrice(span(passage));
            if (!route(passage, least + spare)) {
                return false;
            }
            spare -= field_.priceOf(sketch_.paths[passage]) - least;
        }
        return true;
    }

    const Network& network_;
    Sketch sketch_;
    Budget& budget_;
    Field field_;
};

}  // namespace

Sketch routeAsPosed(const Network& network, std::vector<Pose> poses, Budget& budget) {
    Router router(network, std::move(poses), budget);
    router.routeAll();
    return router.take();
}

Sketch routePassages(const Network& network, std::vector<Pose> poses, Random& random,
                     Budget& budget) {
    Router router(network, std::move(poses), budget);
    router.routeAll();
    router.improve(random);
    return router.take();
}

}  // namespace gadgetry::hive::layout
