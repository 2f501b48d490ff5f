#include "core/graph/planar/rectifier.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/base/id.hpp"

namespace gadgetry {
namespace {

constexpr int rightAngle = 90;
constexpr int fullTurn = 360;

int angleOf(Point from, Point to) {
    const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
    return (static_cast<int>(std::lround(degrees)) + fullTurn) % fullTurn;
}

}  // namespace

Rectifier::Rectifier(const FramedDrawing& framed)
    : framed_(framed), around_(framed.graph.nodes), twists_(2 * framed.graph.edges.size()) {
    for (const std::vector<Point>& line : framed.drawing.edges) {
        measure(line);
    }
    for (int dart = 0; dart < countOf(angles_); ++dart) {
        around_[tailOf(dart)].push_back(dart);
    }
    for (int node = 0; node < framed.graph.nodes; ++node) {
        std::ranges::stable_sort(around_[node], {}, [this](int dart) { return angles_[dart]; });
        choices_.push_back(choicesAt(node));
    }
}

std::vector<int> Rectifier::signature() const {
    std::vector<int> numbers;
    for (int dart = 0; dart < countOf(angles_); ++dart) {
        const int node = tailOf(dart);
        const std::pair<int, int> corner =
            framed_.graph.rightAngles[node].value_or(std::pair(-1, -1));
        numbers.insert(numbers.end(),
                       {node, angles_[dart], turnings_[dart], corner.first, corner.second});
    }
    return numbers;
}

std::optional<OrthogonalShape> Rectifier::shape() const {
    const std::optional<int> outer = dartOfOuterFace();
    if (!outer) {
        return std::nullopt;
    }
    OrthogonalShape shape{{}, *outer / 2, *outer % 2 == 1};
    for (int dart = 0; dart < countOf(angles_); dart += 2) {
        shape.edges.push_back({turned(Direction::Right, quartersOf(dart)), bendsOf(dart)});
    }
    return shape;
}

void Rectifier::measure(std::vector<Point> line) {
    line.erase(std::ranges::unique(line).begin(), line.end());
    const int first = line.size() > 1 ? angleOf(line[0], line[1]) : 0;
    int heading = first;
    int turning = 0;
    for (std::size_t next = 2; next < line.size(); ++next) {
        const int before = std::exchange(heading, angleOf(line[next - 1], line[next]));
        turning += (heading - before + fullTurn + fullTurn / 2) % fullTurn - fullTurn / 2;
    }
    angles_.insert(angles_.end(), {first, (heading + fullTurn / 2) % fullTurn});
    turnings_.insert(turnings_.end(), {turning, -turning});
}

int Rectifier::tailOf(int dart) const {
    const auto [first, second] = framed_.graph.edges[dart / 2];
    return dart % 2 == 0 ? first : second;
}

int Rectifier::quartersOf(int dart) const {
    return (angles_[dart] + twists_[dart]) / rightAngle;
}

int Rectifier::bendsOf(int dart) const {
    return (turnings_[dart] + twists_[dart ^ 1] - twists_[dart]) / rightAngle;
}

/// A frame's sides are not twisted, and some pairs of edges must be at a right angle.
bool Rectifier::isAllowed(int node, const std::vector<int>& quarters) const {
    const std::vector<int>& darts = around_[node];
    for (std::size_t place = 0; place < darts.size(); ++place) {
        const std::size_t next = (place + 1) % darts.size();
        const std::pair<int, int> corner = std::minmax({darts[place] / 2, darts[next] / 2});
        const bool isTwisted = quarters[place] * rightAngle != angles_[darts[place]];
        if ((darts[place] / 2 >= framed_.firstSide && isTwisted) ||
            (framed_.graph.rightAngles[node] == corner &&
             ((quarters[next] - quarters[place]) & 3) != 1)) {
            return false;
        }
    }
    return true;
}

std::vector<Rectifier::Twists> Rectifier::choicesAt(int node) const {
    const std::vector<int>& darts = around_[node];
    std::vector<Twists> choices;
    if (darts.empty()) {
        return choices;
    }
    const int nearest = (angles_[darts.front()] + rightAngle / 2) / rightAngle;
    for (int first = nearest - 2; first <= nearest + 2; ++first) {
        // Each bit says whether a dart takes one of the three other directions.
        for (int others = 0; others < 8; ++others) {
            std::vector<int> quarters = {first};
            for (int offset = 1; offset < 4; ++offset) {
                if (((others >> (offset - 1)) & 1) == 1) {
                    quarters.push_back(first + offset);
                }
            }
            if (quarters.size() != darts.size() || !isAllowed(node, quarters)) {
                continue;
            }
            Twists& twists = choices.emplace_back();
            for (std::size_t place = 0; place < darts.size(); ++place) {
                twists.push_back(quarters[place] * rightAngle - angles_[darts[place]]);
            }
        }
    }
    return choices;
}

int Rectifier::costWith(int node, const Twists& twists) {
    // About as much as twisting all three edges of a node by a right angle.
    constexpr int perBend = 250;
    int cost = 0;
    for (std::size_t place = 0; place < twists.size(); ++place) {
        const int dart = around_[node][place];
        twists_[dart] = twists[place];
        cost +=
            std::abs(twists[place]) +
            perBend * std::abs(turnings_[dart] + twists_[dart ^ 1] - twists[place]) / rightAngle;
    }
    return cost;
}

bool Rectifier::anneal(Random& random, Budget& budget) {
    constexpr int cooling = 20;
    constexpr int hottest = 400;
    if (std::ranges::any_of(choices_, &std::vector<Twists>::empty)) {
        return false;
    }
    for (int heat = hottest; heat >= -cooling; heat -= cooling) {
        spendOrRefuse(budget, 0);
        for (int node = 0; node < framed_.graph.nodes; ++node) {
            const Twists best = std::ranges::min(
                choices_[node], {}, [&](const Twists& twists) { return costWith(node, twists); });
            const Twists& other = choices_[node][random.below(countOf(choices_[node]))];
            const int tolerance = heat > 0 ? random.below(heat) : -1;
            const int least = costWith(node, best);
            if (costWith(node, other) > least + tolerance) {
                costWith(node, best);
            }
        }
    }
    return true;
}

/// Nothing unless it turns once to the left, and every other face once to the right.
std::optional<int> Rectifier::dartOfOuterFace() const {
    std::vector<bool> seen(angles_.size());
    std::optional<int> outer;
    for (int first = 0; first < countOf(seen); ++first) {
        if (seen[first]) {
            continue;
        }
        int turns = 0;
        for (int dart = first; !seen[dart];) {
            seen[dart] = true;
            const std::vector<int>& darts = around_[tailOf(dart ^ 1)];
            const auto back = std::ranges::find(darts, dart ^ 1);
            const int next = back == darts.begin() ? darts.back() : *(back - 1);
            const int corner = ((quartersOf(dart ^ 1) - quartersOf(next) - 1) & 3) + 1;
            turns += bendsOf(dart) + 2 - corner;
            dart = next;
        }
        if (turns == -4 && !outer) {
            outer = first;
        } else if (turns != 4) {
            return std::nullopt;
        }
    }
    return outer;
}

}  // namespace gadgetry
