#include "widgets/play/comment_label.hpp"

namespace gadgetry {

CommentLabel::CommentLabel(PlaySession& session) {
    constexpr int lines = 3;
    setObjectName("moveComment");
    setAccessibleName(tr("Comment on this move"));
    setReadOnly(true);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 21);
    hide();
    connect(&session, &PlaySession::ended, this, &QWidget::hide);
    connect(&session, &PlaySession::moved, this, [this, &session] {
        const MoveTree& tree = session.tree();
        const auto comment = tree.comments().find(tree.current());
        setVisible(comment != tree.comments().end());
        if (comment != tree.comments().end()) {
            setPlainText(tr("Comment: %1").arg(QString::fromStdString(comment->second)));
        }
    });
}

}  // namespace gadgetry
