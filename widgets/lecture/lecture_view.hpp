#pragma once

#include "widgets/common/job_runner.hpp"
#include "widgets/lecture/scene_view.hpp"

namespace gadgetry {

/// Goes through a lecture scene by scene. The sections ahead are made on a worker thread.
class LectureView final : public SceneView {
    Q_OBJECT

public:
    LectureView(Lecture lecture, int section);

    int sectionIndex() const { return section_; }

    /// False while the section is still being made.
    bool isReady() const { return made_.contains(section_); }

    bool isAtEnd() const;

    /// One scene on or back.
    void step(int by);
    /// To the first scene of a section.
    void turnTo(int section);

    QString notes() const;
    /// What the next click brings. Empty at the end.
    QString upcoming() const;

signals:
    void stepped();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct MadeSection {
        std::vector<Scene> scenes;
        QString notes;
    };

    void showCurrent(bool isAnimated);
    void makeNextSection();

    Lecture lecture_;
    int section_;
    /// Past the last scene means the last.
    int scene_ = 0;
    std::map<int, MadeSection> made_;
    std::optional<int> making_;
    JobRunner maker_;
};

}  // namespace gadgetry
