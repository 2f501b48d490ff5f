#pragma once

#include <QPainter>

#include "core/explain/contract_picture.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

/// A box with its title above it and the names of its ports around it.
inline constexpr QSizeF contractBoxSize(236, 150);

/// With its top left corner at the origin.
void paintContractBox(QPainter& painter, const ContractPicture& picture,
                      const ContractPicture::Box& box, const Theme& theme);

QColor colourOf(ContractPicture::Mark mark, const Theme& theme);
/// What stands before a text with that mark, so that colour is not all that tells it.
QString signOf(ContractPicture::Mark mark);

}  // namespace gadgetry
