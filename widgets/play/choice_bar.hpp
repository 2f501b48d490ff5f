#pragma once

#include <QHBoxLayout>
#include <QLabel>

#include "core/explain/source_choice.hpp"
#include "widgets/engine/engine.hpp"

namespace gadgetry {

/// Plays a reduced board by the choices of its source, such as a variable's value. The board's
/// moves between two choices are made for the user.
class ChoiceBar final : public QWidget {
    Q_OBJECT

public:
    ChoiceBar(const Descriptor& game, PlaySession& session, Engine& engine);

    /// Null for a board that has no source to follow.
    void setChain(const std::shared_ptr<const Chain>& chain);
    /// To be called when the position has changed.
    void refresh();

    bool isBusy() const { return finder_.running(); }

    /// The board's moves that go on with the construction. Empty while they are not known.
    const Line& sensibleMoves() const { return choice_.sensible; }

    /// Whether those moves differ by the choice.
    bool isAtChoice() const { return choice_.lead.empty() && !choice_.options.empty(); }

signals:
    void found();
    /// A button is about to make moves.
    void used();

private:
    struct Decision {
        Line boardMoves;
        SourceDecisions before;
    };

    void find(bool thenPlay);
    void choose(const std::string& move);
    void play(const Line& moves);
    void chooseAgain();
    void showChoice();

    const Descriptor& game_;
    PlaySession& session_;
    Engine& engine_;
    std::shared_ptr<SharedChainPlay> play_;
    SourceChoice choice_;
    SourceDecisions decided_;
    std::vector<Decision> history_;
    /// Where the moves that were last asked for end. Any other position is the user's own doing.
    Line goal_;
    QLabel* prompt_;
    QWidget* buttons_;
    JobRunner finder_;
};

}  // namespace gadgetry
