#include "widgets/reduction/step_model.hpp"

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void StepModel::setChain(std::shared_ptr<const Chain> chain) {
    beginResetModel();
    chain_ = std::move(chain);
    entries_.assign(1, {});
    for (const ChainStep which : chain_ ? chain_->steps() : std::vector<ChainStep>()) {
        const Step& step = (*chain_)[which.link].stage.trace.step(which.step);
        const int position = countOf(entries_);
        const int parent = step.parent ? position - (which.step.value - step.parent->value) : 0;
        entries_.push_back({&step, parent, countOf(entries_[parent].children)});
        entries_[parent].children.push_back(position);
    }
    endResetModel();
}

QModelIndex StepModel::indexAt(int position) const {
    if (position <= 0 || position >= countOf(entries_)) {
        return {};
    }
    return createIndex(entries_[position].row, 0, static_cast<quintptr>(position));
}

QModelIndex StepModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexAt(entries_[positionOf(parent)].children[row])
                                         : QModelIndex();
}

QVariant StepModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Step& step = *entries_[positionOf(index)].step;
    if (role == Qt::DisplayRole) {
        return translated(step.title);
    }
    if (role == Qt::ToolTipRole) {
        return asToolTip(translated(step.title));
    }
    if (role != Qt::DecorationRole || !step.gadget) {
        return {};
    }
    return paintedIcon(
        [tint = step.gadget->tint](QPainter& painter, const QRectF& box, QIcon::Mode) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().tint(tint));
            painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 3, 3);
        });
}

}  // namespace gadgetry
