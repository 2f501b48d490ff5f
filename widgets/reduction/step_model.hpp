#pragma once

#include <memory>
#include <vector>

#include <QAbstractItemModel>

#include "core/trace/outline.hpp"

namespace gadgetry {

/// A chain's outline as a tree: its groups, and within each the single steps.
class StepModel final : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Null for none.
    void setChain(const Chain* chain, const std::vector<StepGroup>& groups);

    QModelIndex indexOfGroup(int group) const { return index(group, 0, {}); }

    /// For a stepper's position. A group of one step stands for that step.
    QModelIndex indexOfStep(int position) const { return indexAt(entryOfStep_[position]); }

    /// For an index within a group. That of a group is its row.
    int positionOf(const QModelIndex& index) const { return entryOf(index).position; }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;

    QModelIndex parent(const QModelIndex& child) const override {
        return indexAt(entryOf(child).parent);
    }

    int rowCount(const QModelIndex& parent) const override {
        return countOf(entryOf(parent).children);
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        Message title = {};
        std::optional<Tint> tint = {};
        int position = 0;
        int parent = 0;
        int row = 0;
        std::vector<int> children = {};
    };

    const Entry& entryOf(const QModelIndex& index) const { return entries_[index.internalId()]; }

    QModelIndex indexAt(int entry) const;
    int add(Entry entry);

    std::vector<int> entryOfStep_;
    /// Entry 0 is the invisible root.
    std::vector<Entry> entries_ = std::vector<Entry>(1);
};

}  // namespace gadgetry
