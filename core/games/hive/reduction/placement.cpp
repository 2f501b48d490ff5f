#include <algorithm>
#include <numeric>
#include <set>

#include "core/games/hive/reduction/sketch.hpp"

namespace gadgetry::hive::layout {
namespace {

/// Stations stand so far apart that each has the cells before its ports to itself.
constexpr int stationPitch = 3;

/// What a step will cost in crossings, which are not known yet.
constexpr int crossingsPerStep = 24;

/// Annealing, in whole numbers so that every machine finds the same places.
class Annealing {
public:
    explicit Annealing(const Network& network) : network_(network) {
        // Rows are 0.87 apart, so 7 columns to 5 rows make 16 to 10.
        while (columns_ * rows_ < 2 * countOf(network.stations) + 2) {
            ++(5 * columns_ < 7 * rows_ ? columns_ : rows_);
        }
        holders_.assign(static_cast<std::size_t>(columns_) * rows_, nobody);
        for (int index = 0; index < countOf(network.stations); ++index) {
            const int row = index / columns_;
            const Cell at{stationPitch * (index % columns_ - row / 2), stationPitch * row};
            poses_.push_back(
                {.at = at, .entering = network.stations[index].entering.value_or(Side::First)});
            touching_.push_back(passagesAt(network.stations[index]));
            holders_[index] = index;
        }
    }

    std::vector<Pose> anneal(Random& random, Budget& budget) {
        constexpr int hottest = 160;
        constexpr int triesPerStation = 40;
        for (int heat = hottest; heat > 0; --heat) {
            spendOrRefuse(budget, 0);
            for (int attempt = 0; attempt < triesPerStation * countOf(poses_); ++attempt) {
                const int station = random.below(countOf(poses_));
                const Pose pose =
                    varied(network_.stations[station], poses_[station], stationPitch, random);
                const int luck = random.below(heat);
                tryPose(station, pose, random.oneIn(4) ? 3 * luck : luck);
            }
        }
        return poses_;
    }

private:
    static constexpr int nobody = -1;

    /// Null off the field.
    int* holderOf(Cell cell) {
        const int row = cell.y / stationPitch;
        const int column = cell.x / stationPitch + row / 2;
        const bool inside = Extent{columns_, rows_}.contains({column, row});
        return inside ? &holders_[row * columns_ + column] : nullptr;
    }

    int priceAround(int station) const {
        int total = 0;
        for (const int passage : touching_[station]) {
            const Span span = spanOf(network_, poses_, passage);
            const Cell offset = span.to - span.from;
            total += leastPrice(span) +
                     crossingsPerStep * (std::abs(offset.x) + std::abs(offset.y)) +
                     (span.switches ? price::switcher : 0);
        }
        return total;
    }

    /// A station that is in the way changes places with this one.
    void tryPose(int station, const Pose& pose, int tolerance) {
        int* const there = holderOf(pose.at);
        if (there == nullptr) {
            return;
        }
        const int other = *there == station ? nobody : *there;
        const auto total = [&] {
            return priceAround(station) + (other == nobody ? 0 : priceAround(other));
        };
        const int before = total();
        const Pose old = poses_[station];
        poses_[station] = pose;
        if (other != nobody) {
            poses_[other].at = old.at;
        }
        if (total() <= before + tolerance) {
            std::swap(*there, *holderOf(old.at));
            return;
        }
        poses_[station] = old;
        if (other != nobody) {
            poses_[other].at = pose.at;
        }
    }

    const Network& network_;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<int> holders_;
    std::vector<Pose> poses_;
    std::vector<std::vector<int>> touching_;
};

/// Places that are nearer than a node is wide share a rank.
std::vector<int> ranksAlong(const std::vector<Point>& places, double Point::* axis) {
    constexpr double nodeWidth = 36;
    std::vector<int> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int station) { return places[station].*axis; });
    std::vector<int> ranks(places.size());
    int rank = 0;
    double first = places[order.front()].*axis;
    for (const int station : order) {
        if (places[station].*axis > first + nodeWidth) {
            first = places[station].*axis;
            ++rank;
        }
        ranks[station] = rank;
    }
    return ranks;
}

void turnForFewestPieces(const Network& network, std::vector<Pose>& poses, int station) {
    const auto priceOf = [&](const Pose& pose) {
        poses[station] = pose;
        int total = 0;
        for (const int passage : passagesAt(network.stations[station])) {
            const Span span = spanOf(network, poses, passage);
            total += leastPrice(span) + (span.switches ? price::switcher : 0);
        }
        return total;
    };
    std::vector<Pose> candidates;
    for (const Heading heading : headings) {
        for (const bool swapped : {false, true}) {
            for (const Side side : {Side::First, Side::Second}) {
                candidates.push_back({poses[station].at, heading, swapped,
                                      network.stations[station].entering.value_or(side)});
            }
        }
    }
    const Pose best = std::ranges::min(candidates, {}, priceOf);
    poses[station] = best;
}

}  // namespace

std::vector<Pose> poseAsDrawn(const Network& network, const std::vector<Point>& places) {
    constexpr int rounds = 3;
    const std::vector<int> columns = ranksAlong(places, &Point::x);
    const std::vector<int> rows = ranksAlong(places, &Point::y);
    std::vector<Pose> poses;
    std::set<ElementId> taken;
    for (int station = 0; station < countOf(places); ++station) {
        // The start may share its node with a chooser, and so may several stops.
        Cell place{columns[station] - (station == 0 ? 1 : 0), rows[station]};
        while (!taken.insert(ElementId::of(place)).second) {
            ++place.y;
        }
        poses.push_back({.at = {stationPitch * place.x, stationPitch * place.y},
                         .entering = network.stations[station].entering.value_or(Side::First)});
    }
    for (int round = 0; round < rounds; ++round) {
        for (int station = 0; station < countOf(poses); ++station) {
            turnForFewestPieces(network, poses, station);
        }
    }
    return poses;
}

std::vector<Pose> placeStations(const Network& network, Random& random, Budget& budget) {
    return Annealing(network).anneal(random, budget);
}

}  // namespace gadgetry::hive::layout
