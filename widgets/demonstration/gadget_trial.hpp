#pragma once

#include <QKeyEvent>

#include "core/explain/demonstration.hpp"
#include "widgets/canvas/canvas.hpp"

namespace gadgetry {

/// The user's own play in a gadget's rig, on a canvas.
class GadgetTrial : public QObject {
    Q_OBJECT

public:
    /// The canvas must outlive it, and the plays' rig must be a legal position.
    GadgetTrial(Canvas& canvas, const std::vector<Demonstration>& plays);
    ~GadgetTrial() override;

    void click(ElementId element);
    /// False if the key means nothing here.
    bool press(const QKeyEvent& event);
    void play(const Line& moves);
    void takeBack();

    const Match& match() const { return *match_; }

    /// The moves that no click on the board makes.
    std::vector<MoveOption> buttons() const;
    /// Whose turn it is, or who has won.
    Message standing() const;

    /// What has just happened, or why it could not.
    const Message& remark() const { return remark_; }

signals:
    void changed();

private:
    void say(const Message& remark);
    void showPosition();

    Canvas& canvas_;
    NarratedPlay still_;
    std::unique_ptr<Match> match_;
    Draft draft_;
    Message remark_;
};

}  // namespace gadgetry
