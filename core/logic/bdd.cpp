#include "core/logic/bdd.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/flood.hpp"
#include "core/base/interruption.hpp"

namespace gadgetry {
namespace {

/// The constants come after every variable.
constexpr int noVariable = std::numeric_limits<int>::max();
constexpr std::size_t nodesPerCacheEntry = 4;
constexpr std::uint32_t bddStepsPerPoll = 1 << 14;

std::size_t mixThree(std::uint64_t one, std::uint64_t two, std::uint64_t three) {
    return ((one << 32 | two) + three * 0xc2b2ae3d27d4eb4fULL) * 0x9e3779b97f4a7c15ULL >> 32;
}

}  // namespace

Bdd::Bdd(BddTable& table, std::uint32_t node) : table_(&table), node_(node) {
    ++table_->holders_[node_];
}

Bdd::Bdd(const Bdd& other) : Bdd(*other.table_, other.node_) {}

Bdd& Bdd::operator=(const Bdd& other) {
    Bdd copy(other);
    std::swap(table_, copy.table_);
    std::swap(node_, copy.node_);
    return *this;
}

Bdd::~Bdd() {
    --table_->holders_[node_];
}

int Bdd::variable() const {
    return table_->nodes_[node_].variable;
}

Bdd Bdd::branch(bool value) const {
    const BddTable::Node& node = table_->nodes_[node_];
    return {*table_, value ? node.high : node.low};
}

Bdd Bdd::operator&(const Bdd& other) const {
    table_->collectIfDue();
    return {*table_, table_->apply<BddTable::Operation::And>(node_, other.node_)};
}

Bdd Bdd::operator|(const Bdd& other) const {
    table_->collectIfDue();
    return {*table_, table_->apply<BddTable::Operation::Or>(node_, other.node_)};
}

Bdd Bdd::operator!() const {
    table_->collectIfDue();
    return {*table_, table_->negate(node_)};
}

Bdd Bdd::exists(int variable) const {
    table_->collectIfDue();
    return {*table_, table_->exists(node_, variable)};
}

BddTable::BddTable(Budget& budget, std::uint32_t firstCollection)
    : budget_(budget),
      nodes_{{noVariable, 0, 0}, {noVariable, 1, 1}},
      holders_(2),
      nextCollection_(firstCollection) {
    grow();
}

Bdd BddTable::constant(bool value) {
    return {*this, value ? 1U : 0U};
}

Bdd BddTable::literal(int variable, bool value) {
    return {*this, value ? nodeFor(variable, 0, 1) : nodeFor(variable, 1, 0)};
}

std::size_t BddTable::bucketOf(int variable, Index low, Index high) const {
    return mixThree(low, high, static_cast<std::uint64_t>(variable)) & (buckets_.size() - 1);
}

BddTable::Remembered& BddTable::slotOf(Operation operation, Index one, Index other) {
    return cache_[mixThree(one, other, static_cast<std::uint64_t>(operation)) &
                  (cache_.size() - 1)];
}

/// Doubles the room for nodes. It is called only when none is free.
void BddTable::grow() {
    constexpr std::size_t leastRoom = 1 << 10;
    constexpr std::size_t bytesPerNode =
        sizeof(Node) + 2 * sizeof(Index) + sizeof(Remembered) / nodesPerCacheEntry;
    const std::size_t room = std::max(leastRoom, 2 * buckets_.size());
    if (room > std::numeric_limits<Index>::max()) {
        throw std::bad_alloc();
    }
    interruptionPointBefore(static_cast<std::int64_t>(room * bytesPerNode));
    nodes_.reserve(room);
    holders_.reserve(room);
    cache_.assign(room / nodesPerCacheEntry, {});
    buckets_.assign(room, 0);
    for (Index index = 2; index < nodes_.size(); ++index) {
        Node& node = nodes_[index];
        node.next = std::exchange(buckets_[bucketOf(node.variable, node.low, node.high)], index);
    }
}

void BddTable::poll() {
    if (++steps_ % bddStepsPerPoll == 0) {
        spendOrRefuse(budget_, 0);
    }
}

BddTable::Index BddTable::nodeFor(int variable, Index low, Index high) {
    if (low == high) {
        return low;
    }
    for (Index index = buckets_[bucketOf(variable, low, high)]; index != 0;) {
        const Node& node = nodes_[index];
        if (node.low == low && node.high == high && node.variable == variable) {
            return index;
        }
        index = node.next;
    }
    if (firstFree_ == 0) {
        if (nodes_.size() == buckets_.size()) {
            grow();
        }
        firstFree_ = static_cast<Index>(nodes_.size());
        nodes_.emplace_back();
        holders_.push_back(0);
    }
    const Index index = std::exchange(firstFree_, nodes_[firstFree_].next);
    nodes_[index] = {variable, low, high,
                     std::exchange(buckets_[bucketOf(variable, low, high)], index)};
    ++inUse_;
    return index;
}

template <BddTable::Operation Connective>
BddTable::Index BddTable::apply(Index one, Index other) {
    if (one > other) {
        std::swap(one, other);
    }
    constexpr Index absorbing = Connective == Operation::And ? 0 : 1;
    if (one <= 1 || one == other) {
        return one == absorbing ? one : other;
    }
    if (const Remembered& known = slotOf(Connective, one, other);
        known.one == one && known.other == other && known.operation == Connective) {
        return known.result;
    }
    poll();
    // Copies, since the table may grow on the way down.
    const Node left = nodes_[one];
    const Node right = nodes_[other];
    const int top = std::min(left.variable, right.variable);
    const Index low = apply<Connective>(left.variable == top ? left.low : one,
                                        right.variable == top ? right.low : other);
    const Index high = apply<Connective>(left.variable == top ? left.high : one,
                                         right.variable == top ? right.high : other);
    const bool isLeft = left.variable == top && left.low == low && left.high == high;
    const bool isRight = right.variable == top && right.low == low && right.high == high;
    const Index unchanged = isLeft ? one : other;
    const Index result = isLeft || isRight ? unchanged : nodeFor(top, low, high);
    slotOf(Connective, one, other) = {one, other, result, Connective};
    return result;
}

BddTable::Index BddTable::negate(Index node) {
    if (node <= 1) {
        return 1 - node;
    }
    if (const Remembered& known = slotOf(Operation::Not, node, 0);
        known.one == node && known.operation == Operation::Not) {
        return known.result;
    }
    poll();
    const Node top = nodes_[node];
    const Index low = negate(top.low);
    const Index result = nodeFor(top.variable, low, negate(top.high));
    slotOf(Operation::Not, node, 0) = {node, 0, result, Operation::Not};
    return result;
}

BddTable::Index BddTable::exists(Index node, int variable) {
    const Node top = nodes_[node];
    if (top.variable >= variable) {
        return top.variable == variable ? apply<Operation::Or>(top.low, top.high) : node;
    }
    const auto key = static_cast<Index>(variable);
    if (const Remembered& known = slotOf(Operation::Exists, node, key);
        known.one == node && known.other == key && known.operation == Operation::Exists) {
        return known.result;
    }
    poll();
    const Index low = exists(top.low, variable);
    const Index high = exists(top.high, variable);
    const Index result =
        low == top.low && high == top.high ? node : nodeFor(top.variable, low, high);
    slotOf(Operation::Exists, node, key) = {node, key, result, Operation::Exists};
    return result;
}

void BddTable::collectIfDue() {
    if (inUse_ < nextCollection_) {
        return;
    }
    std::vector<bool> isLive(nodes_.size());
    Flood<Index> live;
    const auto keep = [&](Index index) {
        if (index > 1 && !isLive[index]) {
            isLive[index] = true;
            live.add(index);
        }
    };
    for (Index index = 2; index < nodes_.size(); ++index) {
        if (holders_[index] > 0) {
            keep(index);
        }
    }
    for (const Index index : live) {
        keep(nodes_[index].low);
        keep(nodes_[index].high);
    }
    std::ranges::fill(buckets_, 0);
    std::ranges::fill(cache_, Remembered());
    firstFree_ = 0;
    for (auto index = static_cast<Index>(nodes_.size() - 1); index > 1; --index) {
        Node& node = nodes_[index];
        Index& list =
            isLive[index] ? buckets_[bucketOf(node.variable, node.low, node.high)] : firstFree_;
        node.next = std::exchange(list, index);
    }
    inUse_ = static_cast<std::uint32_t>(live.reached().size() + 2);
    nextCollection_ = std::max(nextCollection_, 3 * inUse_);
}

}  // namespace gadgetry
