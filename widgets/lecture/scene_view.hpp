#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "widgets/lecture/lecture.hpp"
#include "widgets/prose/prose_layout.hpp"

namespace gadgetry {

/// A scene as a hall sees it: a heading and the formula, the subject, and one sentence.
class SceneView : public QWidget {
    Q_OBJECT

public:
    /// On a screen of 1280 by 720. Type grows with a larger one.
    static constexpr int leastPixels = 28;

    SceneView();

    /// `progress` is how much of the lecture is over, from 0 to 1.
    void showScene(Scene scene, double progress, bool isAnimated);

    const Scene& scene() const { return scene_; }

    /// Where the board, the chart or, for want of those, the words are.
    QRect subjectRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    int typePixels() const;

    bool isWordsOnly() const { return scene_.shots.empty() && !scene_.chart; }

    void layOutWords();
    void paintHeading(QPainter& painter) const;
    /// Returns the width that it takes.
    double paintFormula(QPainter& painter, const Shot& formula, const QRectF& room) const;
    void paintSubject(QPainter& painter);
    Shot shotNow() const;

    Scene scene_;
    double progress_ = 0;
    std::optional<ProseLayout> words_;
    ShotPainter shotPainter_;
    /// Its value is in milliseconds.
    QVariantAnimation clock_;
    /// Where the camera comes from, if it glides over one board.
    QRectF formerFrame_;
};

}  // namespace gadgetry
