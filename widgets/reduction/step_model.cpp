#include "widgets/reduction/step_model.hpp"

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void StepModel::setChain(const Chain* chain, const std::vector<StepGroup>& groups) {
    beginResetModel();
    entries_.assign(1, {});
    entryOfStep_.assign(1, 0);
    const std::vector<ChainStep> steps =
        chain != nullptr ? chain->steps() : std::vector<ChainStep>();
    for (const StepGroup& group : groups) {
        const int heading = add({.title = group.title, .position = group.first});
        for (int position = group.first; position <= group.last; ++position) {
            const ChainStep which = steps[position - 1];
            const Step& step = (*chain)[which.link].stage.trace.step(which.step);
            const std::optional<Tint> tint =
                step.gadget ? std::optional(step.gadget->tint) : std::nullopt;
            if (position == group.first) {
                entries_[heading].tint = tint;
            }
            const int above = step.parent ? position - (which.step.value - step.parent->value) : 0;
            const int parent = above >= group.first ? entryOfStep_[above] : heading;
            entryOfStep_.push_back(
                group.first == group.last ? heading : add({step.title, tint, position, parent}));
        }
    }
    endResetModel();
}

int StepModel::add(Entry entry) {
    std::vector<int>& siblings = entries_[entry.parent].children;
    entry.row = countOf(siblings);
    siblings.push_back(countOf(entries_));
    entries_.push_back(std::move(entry));
    return countOf(entries_) - 1;
}

QModelIndex StepModel::indexAt(int entry) const {
    return entry == 0 ? QModelIndex()
                      : createIndex(entries_[entry].row, 0, static_cast<quintptr>(entry));
}

QModelIndex StepModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexAt(entryOf(parent).children[row]) : QModelIndex();
}

QVariant StepModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& step = entryOf(index);
    if (role == Qt::DisplayRole) {
        return translated(step.title);
    }
    if (role == Qt::ToolTipRole) {
        return asToolTip(translated(step.title));
    }
    if (role != Qt::DecorationRole || !step.tint) {
        return {};
    }
    return paintedIcon([tint = *step.tint](QPainter& painter, const QRectF& box, QIcon::Mode) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().tint(tint));
        painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 3, 3);
    });
}

}  // namespace gadgetry
