#pragma once

#include <QPlainTextEdit>

#include "widgets/document/play_session.hpp"

namespace gadgetry {

/// What a record says about the move at which play stands. Hidden where it says nothing.
class CommentLabel : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CommentLabel(PlaySession& session);
};

}  // namespace gadgetry
