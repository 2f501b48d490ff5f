#include "widgets/lecture/lecture_view.hpp"

#include <QKeyEvent>

#include "widgets/common/text.hpp"

namespace gadgetry {

LectureView::LectureView(Lecture lecture, int section)
    : lecture_(std::move(lecture)), section_(section) {
    setObjectName("stage");
    setFocusPolicy(Qt::StrongFocus);
    turnTo(section);
}

bool LectureView::isAtEnd() const {
    return section_ + 1 == lecture_.sectionTitles.size() && isReady() &&
           scene_ + 1 == countOf(made_.at(section_).scenes);
}

void LectureView::turnTo(int section) {
    section_ = std::clamp(section, 0, countOf(lecture_.sectionTitles) - 1);
    scene_ = 0;
    showCurrent(true);
}

void LectureView::step(int by) {
    // A click while waiting would skip what nobody has seen.
    if (isAtEnd() ? by > 0 : !isReady() && by > 0) {
        return;
    }
    const int wanted = scene_ + by;
    if (isReady() && wanted >= 0 && wanted < countOf(made_.at(section_).scenes)) {
        scene_ = wanted;
    } else if (by > 0 || section_ > 0) {
        section_ += by;
        scene_ = by > 0 ? 0 : std::numeric_limits<int>::max() - 1;
    }
    showCurrent(by > 0);
}

void LectureView::showCurrent(bool isAnimated) {
    const double sections = countOf(lecture_.sectionTitles);
    if (isReady()) {
        const std::vector<Scene>& scenes = made_.at(section_).scenes;
        scene_ = std::min(scene_, countOf(scenes) - 1);
        showScene(scenes[scene_], (section_ + (scene_ + 1.0) / countOf(scenes)) / sections,
                  isAnimated);
    } else {
        showScene({lecture_.sectionTitles[section_], Prose::plain(tr("One moment…"))},
                  section_ / sections, false);
    }
    makeNextSection();
    emit stepped();
}

void LectureView::makeNextSection() {
    constexpr int ahead = 4;
    std::erase_if(made_,
                  [this](const auto& made) { return std::abs(made.first - section_) > ahead; });
    int index = section_;
    while (made_.contains(index)) {
        ++index;
    }
    const bool isUrgent = index == section_ && making_ != index;
    if (index > section_ + ahead || index >= lecture_.sectionTitles.size() ||
        (making_ && !isUrgent)) {
        return;
    }
    making_ = index;
    maker_.start(
        {},
        [make = lecture_.section, index, title = lecture_.sectionTitles[index]](JobContext& job) {
            const Result<Section> made = guarded([&] { return make(index, job.budget); });
            const Section section =
                made ? *made : Section{title, Prose::plain(translated(made.error().cause))};
            return MadeSection{scenesOf(section), section.notes};
        },
        [this, index](MadeSection made) {
            making_.reset();
            made_[index] = std::move(made);
            index == section_ ? showCurrent(true) : makeNextSection();
        });
}

QString LectureView::notes() const {
    return isReady() ? made_.at(section_).notes : QString();
}

QString LectureView::upcoming() const {
    if (isReady() && scene_ + 1 < countOf(made_.at(section_).scenes)) {
        // On one screen the class sees the notes too.
        if (made_.at(section_).scenes[scene_ + 1].isAnswer && !scene().isAnswer) {
            return translated(msg("lesson", "The answer"));
        }
        const QString now = scene().words.plainText();
        const QString next = made_.at(section_).scenes[scene_ + 1].words.plainText();
        return next.startsWith(now) ? next.mid(now.size()).trimmed() : next;
    }
    return lecture_.sectionTitles.value(section_ + 1);
}

void LectureView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_PageDown:
        case Qt::Key_Right:
        case Qt::Key_Space:
        case Qt::Key_Return:
        case Qt::Key_Down:
            event->modifiers().testFlag(Qt::ShiftModifier) ? turnTo(section_ + 1) : step(1);
            break;
        case Qt::Key_PageUp:
        case Qt::Key_Left:
        case Qt::Key_Backspace:
        case Qt::Key_Up:
            event->modifiers().testFlag(Qt::ShiftModifier) ? turnTo(section_ - 1) : step(-1);
            break;
        case Qt::Key_Home:
            turnTo(0);
            break;
        case Qt::Key_End:
            turnTo(countOf(lecture_.sectionTitles));
            break;
        default:
            event->ignore();
    }
}

}  // namespace gadgetry
