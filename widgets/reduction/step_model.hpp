#pragma once

#include <memory>
#include <vector>

#include <QAbstractItemModel>

#include "core/trace/chain.hpp"

namespace gadgetry {

/// A chain's steps as a tree. An index's internal id is the stepper's position.
class StepModel final : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setChain(std::shared_ptr<const Chain> chain);
    QModelIndex indexAt(int position) const;

    static int positionOf(const QModelIndex& index) { return static_cast<int>(index.internalId()); }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;

    QModelIndex parent(const QModelIndex& child) const override {
        return indexAt(entries_[positionOf(child)].parent);
    }

    int rowCount(const QModelIndex& parent) const override {
        return countOf(entries_[positionOf(parent)].children);
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        const Step* step = nullptr;
        int parent = 0;
        int row = 0;
        std::vector<int> children = {};
    };

    std::shared_ptr<const Chain> chain_;
    /// Entry 0 is the invisible root.
    std::vector<Entry> entries_ = std::vector<Entry>(1);
};

}  // namespace gadgetry
