#pragma once

#include <cstdint>
#include <vector>

#include "core/base/budget.hpp"

/// Reduced ordered binary decision diagrams, after Bryant. No library of them is packaged by both
/// Debian and conda-forge, and the few operations here are all that the searches need.
namespace gadgetry {

class BddTable;

/// A function of variables 0, 1, 2, …, which are tested in that order. Two of one table are the
/// same function exactly if they are equal. None may outlive its table.
class Bdd {
public:
    Bdd(const Bdd& other);
    Bdd& operator=(const Bdd& other);
    ~Bdd();

    bool operator==(const Bdd& other) const { return node_ == other.node_; }

    /// The same for equal functions, as long as one of them lives.
    int id() const { return static_cast<int>(node_); }

    bool isFalse() const { return node_ == 0; }

    bool isConstant() const { return node_ <= 1; }

    /// Unless it is constant: the first variable that it tests, and what is left for a value of it.
    int variable() const;
    Bdd branch(bool value) const;

    /// These refuse (see `guarded`) once the table's budget is spent. They recurse once per
    /// variable.
    Bdd operator&(const Bdd& other) const;
    Bdd operator|(const Bdd& other) const;
    Bdd operator!() const;
    Bdd exists(int variable) const;

private:
    friend class BddTable;

    Bdd(BddTable& table, std::uint32_t node);

    BddTable* table_;
    std::uint32_t node_;
};

/// Holds the nodes of some diagrams, each once. It is for one thread at a time.
class BddTable {
public:
    /// Nodes that no Bdd leads to are collected once there are `firstCollection` nodes.
    explicit BddTable(Budget& budget, std::uint32_t firstCollection = 1 << 16);
    BddTable(const BddTable&) = delete;
    BddTable& operator=(const BddTable&) = delete;

    Bdd constant(bool value);
    Bdd literal(int variable, bool value);

private:
    friend class Bdd;

    /// 0 and 1 are the constants.
    using Index = std::uint32_t;

    enum class Operation : std::uint8_t { None, And, Or, Not, Exists };

    struct Node {
        int variable = 0;
        Index low = 0;
        Index high = 0;
        /// In its bucket, or among the free nodes. 0 ends either list.
        Index next = 0;
    };

    struct Remembered {
        Index one = 0;
        Index other = 0;
        Index result = 0;
        Operation operation = Operation::None;
    };

    Index nodeFor(int variable, Index low, Index high);
    template <Operation Connective>
    Index apply(Index one, Index other);
    Index negate(Index node);
    Index exists(Index node, int variable);

    std::size_t bucketOf(int variable, Index low, Index high) const;
    Remembered& slotOf(Operation operation, Index one, Index other);
    void poll();
    void grow();
    /// Only between operations, whose partial results no Bdd holds.
    void collectIfDue();

    Budget& budget_;
    std::vector<Node> nodes_;
    /// How many Bdds hold each node.
    std::vector<std::uint32_t> holders_;
    std::vector<Index> buckets_;
    std::vector<Remembered> cache_;
    Index firstFree_ = 0;
    std::uint32_t inUse_ = 2;
    std::uint32_t nextCollection_;
    std::uint32_t steps_ = 0;
};

}  // namespace gadgetry
