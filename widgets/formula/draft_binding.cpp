#include "widgets/formula/draft_binding.hpp"

namespace gadgetry {

void bindDraft(FormulaField& field, DocumentModel& model, FormulaRole role) {
    const bool isSource = role == FormulaRole::Source;
    // Until a reduction has been built, its source is the document's own position.
    const auto isOwn = [&model, isSource] {
        const std::optional<FormulaDraft>& draft = model.draft();
        return draft && (draft->isSource && model.document().derivation) == isSource;
    };
    if (const std::optional<FormulaDraft>& draft = model.draft(); draft && isOwn()) {
        field.showDraft(QString::fromStdString(draft->text));
    }
    QObject::connect(&field, &FormulaField::typed, &model, [&model, isSource](const QString& text) {
        model.setDraft(FormulaDraft{text.toStdString(), isSource});
    });
    QObject::connect(&field, &FormulaField::typingDropped, &model, [&model, isOwn] {
        if (isOwn()) {
            model.setDraft(std::nullopt);
        }
    });
    QObject::connect(&model, &DocumentModel::typingFinished, &field, &FormulaField::finishTyping);
}

}  // namespace gadgetry
