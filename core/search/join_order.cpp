#include "core/search/join_order.hpp"

#include <cmath>
#include <limits>
#include <map>
#include <tuple>

#include <queue>

#include "core/base/random.hpp"

namespace gadgetry {
namespace {

/// For a region: how many links lead to each other one. Two parts are linked if they share an
/// event.
using RegionLinks = std::map<RegionId, int>;

std::vector<RegionLinks> linksOf(const Automata& automata) {
    std::vector<RegionLinks> links(automata.parts.size());
    for (const std::vector<Automata::Role>& event : automata.events) {
        for (const Automata::Role& one : event) {
            for (const Automata::Role& other : event) {
                if (one.part != other.part) {
                    links[one.part.value][other.part] = 1;
                }
            }
        }
    }
    return links;
}

/// Always makes the union that looks smallest beside its halves, give or take some noise. That is
/// how tensor networks are contracted.
class GreedyJoining {
public:
    GreedyJoining(std::vector<RegionLinks> links, Random& random)
        : links_(std::move(links)),
          random_(random),
          thrift_(random.between(0, 10) / 10.0),
          noise_(random.between(1, 10) / 10.0) {
        double allLinks = 0;
        for (const RegionLinks& some : links_) {
            widths_.push_back(countOf(some));
            allLinks += countOf(some);
        }
        // As if a part with the usual number of links had eight states.
        bitsPerLink_ = 3 * countOf(links_) / std::max(1.0, allLinks);
        isJoined_.resize(links_.size());
        for (RegionId region; region.value < countOf(links_); ++region.value) {
            offer(region);
        }
    }

    /// Returns the estimated work.
    double run(JoinOrder& order) {
        double work = 0;
        while (!offers_.empty()) {
            const auto [rank, one, other] = offers_.top();
            offers_.pop();
            if (!isJoined_[one.value] && !isJoined_[other.value]) {
                work +=
                    statesAt(widths_[one.value] + widths_[other.value] - links_[one.value][other]);
                order.emplace_back(one, other);
                join(one, other);
            }
        }
        // What is left shares no event.
        std::optional<RegionId> rest;
        for (RegionId region; region.value < countOf(isJoined_); ++region.value) {
            if (!isJoined_[region.value] && rest) {
                order.emplace_back(*rest, region);
                rest = RegionId(partCount_ + countOf(order) - 1);
            } else if (!isJoined_[region.value]) {
                rest = region;
            }
        }
        return work;
    }

private:
    using Offer = std::tuple<double, RegionId, RegionId>;

    double statesAt(int width) const { return std::exp2(std::min(500.0, bitsPerLink_ * width)); }

    void offer(RegionId region) {
        for (const auto& [other, shared] : links_[region.value]) {
            if (other < region) {
                const int one = widths_[region.value];
                const int two = widths_[other.value];
                const double growth =
                    statesAt(one + two - 2 * shared) - thrift_ * (statesAt(one) + statesAt(two));
                const double rank = std::copysign(std::log2(1 + std::abs(growth)), growth);
                offers_.emplace(rank + noise_ * random_.below(100) / 100, other, region);
            }
        }
    }

    void join(RegionId one, RegionId other) {
        const RegionId joint(countOf(links_));
        RegionLinks links;
        int width = 0;
        for (const RegionId half : {one, other}) {
            isJoined_[half.value] = true;
            for (const auto& [neighbour, shared] : std::exchange(links_[half.value], {})) {
                if (neighbour != one && neighbour != other) {
                    links[neighbour] += shared;
                    links_[neighbour.value].erase(half);
                    links_[neighbour.value][joint] += shared;
                    width += shared;
                }
            }
        }
        links_.push_back(std::move(links));
        widths_.push_back(width);
        isJoined_.push_back(false);
        offer(joint);
    }

    std::vector<RegionLinks> links_;
    int partCount_ = countOf(links_);
    Random& random_;
    double thrift_;
    double noise_;
    double bitsPerLink_ = 1;
    std::vector<int> widths_;
    std::vector<bool> isJoined_;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers_;
};

}  // namespace

JoinOrder narrowJoinOrder(const Automata& automata, std::uint64_t seed, Budget& budget) {
    constexpr int mostTries = 100;
    // A try costs about as much, for each part, as so many states do.
    constexpr double statesPerTry = 20;
    const std::vector<RegionLinks> links = linksOf(automata);
    Random random(seed);
    JoinOrder best;
    double leastWork = std::numeric_limits<double>::infinity();
    for (int tries = 0; tries < mostTries && tries * statesPerTry * countOf(links) < leastWork;
         ++tries) {
        spendOrRefuse(budget, 0);
        JoinOrder order;
        if (const double work = GreedyJoining(links, random).run(order); work < leastWork) {
            leastWork = work;
            best = std::move(order);
        }
    }
    return best;
}

}  // namespace gadgetry
