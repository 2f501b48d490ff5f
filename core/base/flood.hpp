#pragma once

#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

#include "core/base/interruption.hpp"

namespace gadgetry {

/// A flood fill, nearest first. A loop over it also meets what is added on the way:
///
///     Flood<Spot> flood = {first};
///     for (const Spot spot : flood) { /* flood.add(next) for each neighbour that is new */ }
///
/// What counts as new is the caller's business, since each already has a table to note it in: of
/// labels, distances or ways back. A large flood can be interrupted (see `interruptionPoint`).
template <class Node>
class Flood {
public:
    class Iterator {
    public:
        explicit Iterator(const Flood& flood) : flood_(&flood) {}

        /// A copy, since adding moves the nodes.
        Node operator*() const { return flood_->reached_[index_]; }

        void operator++() {
            if (++index_ % large == 0) {
                interruptionPoint();
            }
        }

        bool operator==(std::default_sentinel_t /*end*/) const {
            return index_ == flood_->reached_.size();
        }

    private:
        const Flood* flood_;
        std::size_t index_ = 0;
    };

    Flood() = default;

    explicit Flood(std::vector<Node> starts) : reached_(std::move(starts)) {}

    Flood(std::initializer_list<Node> starts) : reached_(starts) {}

    void reserve(std::size_t nodes) { reached_.reserve(nodes); }

    void add(const Node& node) {
        if (reached_.size() == reached_.capacity() && reached_.size() >= large) {
            interruptionPointBefore(static_cast<std::int64_t>(reached_.size() * sizeof(Node)));
        }
        reached_.push_back(node);
    }

    Iterator begin() const { return Iterator(*this); }

    std::default_sentinel_t end() const { return {}; }

    /// In the order in which they were added.
    const std::vector<Node>& reached() const { return reached_; }

    std::vector<Node> take() { return std::move(reached_); }

private:
    static constexpr std::size_t large = 1024;

    std::vector<Node> reached_;
};

}  // namespace gadgetry
