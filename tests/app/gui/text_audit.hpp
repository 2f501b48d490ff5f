#pragma once

#include <QStringList>
#include <QWidget>

namespace gadgetry::test {

/// All text in the window that overlaps other text, is cut off, or is too small. It listens
/// to what each widget really paints, and knows nothing of how that was laid out.
QStringList illegibleTextIn(QWidget& window, int leastPixels = 12);

}  // namespace gadgetry::test
