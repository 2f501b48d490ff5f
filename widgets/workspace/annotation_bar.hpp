#pragma once

#include <QFrame>
#include <QPointer>
#include <QToolButton>

#include "widgets/canvas/canvas.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Tools for arrows, marks and labels. While one is chosen it takes the mouse on the board.
class AnnotationBar final : public QFrame, private CanvasTool {
    Q_OBJECT

public:
    explicit AnnotationBar(DocumentModel& model);
    ~AnnotationBar() override;

    /// The canvas that shows the document's own board now, or null.
    void useCanvas(Canvas* canvas);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void choose(std::optional<Annotation::Kind> kind);
    void refresh();
    Point pointOf(const Pointer& pointer) const;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void add(const Annotation& annotation);

    DocumentModel& model_;
    QPointer<Canvas> canvas_;
    std::map<Annotation::Kind, QToolButton*> tools_;
    std::optional<Annotation::Kind> chosen_;
    std::optional<Annotation> drawn_;
};

}  // namespace gadgetry
