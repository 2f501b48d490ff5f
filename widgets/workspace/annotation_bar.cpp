#include "widgets/workspace/annotation_bar.hpp"

#include <QInputDialog>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

AnnotationBar::AnnotationBar(DocumentModel& model) : model_(model) {
    setProperty("role", "bar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 12, 3);
    row->addWidget(makeLabel(tr("Annotate"), "section"));
    const auto addButton = [&](const char* icon, const QString& name,
                               const std::function<void()>& pressed) {
        QToolButton* button = makeIconButton(icon, name, this, pressed);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    const auto addTool = [&](Annotation::Kind kind, const char* icon, const QString& name) {
        tools_[kind] = addButton(icon, name, [this, kind] {
            choose(chosen_ == kind ? std::nullopt : std::optional(kind));
        });
        tools_[kind]->setCheckable(true);
    };
    addTool(Annotation::Kind::Arrow, "arrow", tr("Arrow"));
    addTool(Annotation::Kind::Mark, "ring", tr("Mark"));
    addTool(Annotation::Kind::Label, "label", tr("Label"));
    addButton("close", tr("Clear all"), [this] {
        model_.annotate({});
    })->setObjectName("clearAnnotations");
    row->addStretch();
    connect(&model, &DocumentModel::annotated, this, &AnnotationBar::refresh);
}

AnnotationBar::~AnnotationBar() {
    useCanvas(nullptr);
}

void AnnotationBar::useCanvas(Canvas* canvas) {
    if (canvas_ != nullptr && canvas_ != canvas) {
        canvas_->lendMouseTo(nullptr);
    }
    canvas_ = canvas;
    choose(chosen_);
}

void AnnotationBar::hideEvent(QHideEvent* /*event*/) {
    choose(std::nullopt);
}

void AnnotationBar::choose(std::optional<Annotation::Kind> kind) {
    chosen_ = kind;
    for (const auto& [own, button] : tools_) {
        button->setChecked(own == kind);
        button->setEnabled(canvas_ != nullptr);
    }
    if (canvas_ != nullptr) {
        canvas_->lendMouseTo(kind ? this : nullptr);
    }
    refresh();
}

void AnnotationBar::refresh() {
    if (canvas_ == nullptr) {
        return;
    }
    canvas_->overlay().annotations = model_.document().annotations;
    if (drawn_) {
        canvas_->overlay().annotations.push_back(*drawn_);
    }
    canvas_->update();
}

Point AnnotationBar::pointOf(const Pointer& pointer) const {
    const double unit = BoardPainter::forKind(model_.board().kind())->sceneUnit();
    const bool snaps = chosen_ == Annotation::Kind::Mark && pointer.element &&
                       pointer.element->kind != ElementKind::Edge;
    const QPointF point =
        snaps ? canvas_->toScene(canvas_->placeOf(*pointer.element).center()) : pointer.context;
    return {std::round(point.x() / unit * 100) / 100, std::round(point.y() / unit * 100) / 100};
}

void AnnotationBar::press(const Pointer& pointer) {
    drawn_ = Annotation{chosen_.value_or(Annotation::Kind::Mark), pointOf(pointer)};
    drag(pointer);
}

void AnnotationBar::drag(const Pointer& pointer) {
    if (drawn_) {
        (drawn_->kind == Annotation::Kind::Arrow ? drawn_->to : drawn_->at) = pointOf(pointer);
    }
    refresh();
}

void AnnotationBar::cancel() {
    drawn_.reset();
    refresh();
}

void AnnotationBar::release(const Pointer& /*pointer*/) {
    const Annotation drawn = drawn_.value_or(Annotation());
    const bool whole = drawn_ && (drawn.kind != Annotation::Kind::Arrow || drawn.at != drawn.to);
    cancel();
    if (whole && drawn.kind != Annotation::Kind::Label) {
        add(drawn);
    } else if (whole) {
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Label"));
        dialog->setLabelText(tr("Text:"));
        connect(dialog, &QInputDialog::textValueSelected, this, [this, drawn](const QString& text) {
            if (!text.trimmed().isEmpty()) {
                add({drawn.kind, drawn.at, {}, text.trimmed().toStdString()});
            }
        });
        dialog->open();
    }
}

/// The same mark again takes it away.
void AnnotationBar::add(const Annotation& annotation) {
    std::vector<Annotation> all = model_.document().annotations;
    if (std::erase(all, annotation) == 0) {
        all.push_back(annotation);
    }
    model_.annotate(std::move(all));
}

}  // namespace gadgetry
