#include "core/games/hive/reduction/reading_order.hpp"

#include <algorithm>
#include <map>

namespace gadgetry::hive::layout {
namespace {

/// Each of its steps is false if the network is not as a formula's would be.
class OrderFinder {
public:
    OrderFinder(const Network& network, const std::set<int>& pickers)
        : network_(network), pickers_(pickers) {}

    std::optional<ReadingOrder> find(std::vector<ReadingOrder::Variable> variables) {
        order_.variables = std::move(variables);
        std::optional<int> open;
        if (network_.stations.front().device == Device::Start) {
            open = network_.stations.front().out.front();
        }
        for (ReadingOrder::Variable& variable : order_.variables) {
            variable.approach = open;
            if ((open && (!take(*open) || goalOf(*open) != variable.station)) ||
                (variable.merge && !findBranches(variable, *variable.merge))) {
                return std::nullopt;
            }
            open = variable.onward =
                network_.stations[variable.merge.value_or(variable.station)].out.front();
        }
        const bool isWhole =
            open && findClauses(*open) &&
            std::ranges::all_of(order_.variables, [this](auto& one) { return findLanes(one); }) &&
            taken_.size() == network_.passages.size() && columns_.empty();
        return isWhole ? std::optional(std::move(order_)) : std::nullopt;
    }

private:
    bool take(int passage) { return taken_.insert(passage).second; }

    int goalOf(int passage) const { return network_.passages[passage].to; }

    const Station& stationAtEndOf(int passage) const { return network_.stations[goalOf(passage)]; }

    bool findBranches(ReadingOrder::Variable& variable, int merge) {
        for (const int value : {0, 1}) {
            std::vector<int>& branch = variable.branches[value];
            branch = {network_.stations[variable.station].out[value]};
            if (goalOf(branch.front()) != merge &&
                stationAtEndOf(branch.front()).device == Device::Join) {
                branch.push_back(stationAtEndOf(branch.front()).out.front());
            }
            if (goalOf(branch.back()) != merge ||
                !std::ranges::all_of(branch, [this](int passage) { return take(passage); })) {
                return false;
            }
        }
        return true;
    }

    /// The way to the earlier clause or literal first. The way to a further choice stands for none.
    std::vector<int> waysOutOf(const Station& chooser) const {
        std::vector<int> ways = chooser.out;
        std::ranges::stable_sort(ways, {}, [this](int passage) {
            const std::vector<ElementId>& edges = network_.passages[passage].edges;
            return std::pair(edges.empty(), edges.empty() ? ElementId() : edges.front());
        });
        return ways;
    }

    bool findClauses(int open) {
        while (pickers_.contains(goalOf(open))) {
            const std::vector<int> ways = waysOutOf(stationAtEndOf(open));
            if (!take(open) || !findLiterals({goalOf(open), open}, ways.front())) {
                return false;
            }
            open = ways.back();
        }
        return findLiterals({}, open);
    }

    bool findLiterals(ReadingOrder::Clause clause, int open) {
        while (stationAtEndOf(open).device == Device::Chooser) {
            if (!take(open)) {
                return false;
            }
            const std::vector<int> ways = waysOutOf(stationAtEndOf(open));
            clause.toChoosers.push_back(open);
            clause.claims.push_back(ways.front());
            open = ways.back();
        }
        clause.claims.push_back(open);
        for (const int claim : clause.claims) {
            const bool stops = stationAtEndOf(claim).device == Device::Stop;
            if (!take(claim) || (stops && clause.claims.size() > 1)) {
                return false;
            }
            if (!stops) {
                columns_[claim] = countOf(taken_);
            }
        }
        order_.clauses.push_back(std::move(clause));
        return true;
    }

    bool findLanes(ReadingOrder::Variable& variable) {
        for (const int value : {0, 1}) {
            const std::vector<int>& branch = variable.branches[value];
            if (branch.size() == 1) {
                continue;
            }
            std::vector<int> in = network_.stations[variable.station].in;
            if (variable.merge) {
                in = stationAtEndOf(branch.front()).in;
                std::erase(in, branch.front());
            }
            const int entrance = variable.merge ? in.front() : in[in.size() - 2 + value];
            if (!findLane(variable.lanes[value], entrance)) {
                return false;
            }
        }
        return true;
    }

    /// Against the flow of play, so that the claims must come in the order of their clauses.
    bool findLane(ReadingOrder::Lane& lane, int passage) {
        while (!columns_.contains(passage)) {
            const int origin = network_.passages[passage].from;
            const Station& station = network_.stations[origin];
            if (!take(passage)) {
                return false;
            }
            if (station.device == Device::Cap) {
                lane.capped = passage;
                return true;
            }
            if (station.device != Device::Join) {
                return false;
            }
            std::vector<int> in = station.in;
            std::ranges::sort(in, {}, [this](int one) { return columnOf(one); });
            lane.joins.push_back(origin);
            lane.stretches.push_back(passage);
            lane.claims.push_back(in.front());
            passage = in.back();
        }
        lane.claims.push_back(passage);
        return std::ranges::is_sorted(lane.claims, {}, [this](int one) { return columnOf(one); }) &&
               std::ranges::all_of(lane.claims,
                                   [this](int one) { return columns_.erase(one) > 0; });
    }

    /// What is no claim comes after all that are.
    int columnOf(int passage) const {
        const auto found = columns_.find(passage);
        return found == columns_.end() ? countOf(network_.passages) + 1 : found->second;
    }

    const Network& network_;
    const std::set<int>& pickers_;
    ReadingOrder order_;
    std::set<int> taken_;
    /// The claims that are on no lane yet, with numbers that grow from left to right.
    std::map<int, int> columns_;
};

}  // namespace

std::optional<ReadingOrder> readingOrderOf(const Network& network,
                                           std::vector<ReadingOrder::Variable> variables,
                                           const std::set<int>& pickers) {
    return OrderFinder(network, pickers).find(std::move(variables));
}

}  // namespace gadgetry::hive::layout
