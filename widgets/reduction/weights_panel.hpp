#pragma once

#include <vector>

#include <QFrame>
#include <QVBoxLayout>

#include "core/trace/reduction.hpp"

namespace gadgetry {

/// The regions of a board that count only by their size, as bars to compare. Hidden while there are
/// none.
class WeightsPanel final : public QFrame {
    Q_OBJECT

public:
    WeightsPanel();

    void showWeights(const std::vector<Weight>& weights);

private:
    QVBoxLayout* rows_ = new QVBoxLayout(this);
};

}  // namespace gadgetry
