#pragma once

#include <QComboBox>
#include <QWidget>

#include "widgets/engine/engine.hpp"

namespace gadgetry {

/// Who plays each side: a human, the engine's search, or the source's strategy.
class PlayerChooser : public QWidget {
    Q_OBJECT

public:
    PlayerChooser(DocumentModel& model, Engine& engine);
};

}  // namespace gadgetry
