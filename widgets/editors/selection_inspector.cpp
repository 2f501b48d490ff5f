#include "widgets/editors/selection_inspector.hpp"

#include <algorithm>

#include <QComboBox>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/editors/board_editor.hpp"

namespace gadgetry {
namespace {

/// Where pieces lie on one another, only the top one is meant. Those of a pile must stay different.
bool isChangeable(const Palette& palette, const Stack& stack, const Piece& piece) {
    const PieceEntry& entry = palette[piece.kind];
    if (entry.variants.empty() || (palette.stacksFreely && &piece != &stack.back())) {
        return false;
    }
    return !entry.piles || std::ranges::count(stack, piece.kind, &Piece::kind) == 1;
}

}  // namespace

int variantsInUse(const DocumentModel& model, PieceKind kind) {
    const PieceEntry& entry = model.palette()[kind];
    const std::vector<SettingEntry>& settings = model.palette().settings;
    const auto limit = std::ranges::find(settings, entry.variantsInUse, &SettingEntry::key);
    return limit == settings.end() ? countOf(entry.variants)
                                   : model.board().setting(limit->key).value_or(limit->least);
}

SelectionInspector::SelectionInspector(DocumentModel& model) : model_(model) {
    rows_->setContentsMargins(0, 6, 0, 0);
    rows_->setSpacing(4);
}

std::vector<SelectionInspector::Group> SelectionInspector::groupsOn(
    const std::vector<ElementId>& elements) const {
    const Palette& palette = model_.palette();
    std::map<PieceKind, Group> byKind;
    for (const ElementId element : elements) {
        const Stack& stack = model_.board().stack(element);
        for (const Piece& piece : stack) {
            if (isChangeable(palette, stack, piece)) {
                byKind[piece.kind].variants.insert(piece.variant);
                ++byKind[piece.kind].count;
            }
        }
    }
    std::vector<Group> groups;
    for (auto& [kind, own] : byKind) {
        auto group = std::ranges::find_if(groups, [&, wanted = kind](const Group& other) {
            return std::ranges::equal(palette[*other.kinds.begin()].variants,
                                      palette[wanted].variants, {}, &Message::english,
                                      &Message::english);
        });
        if (group == groups.end()) {
            group = groups.emplace(group);
        }
        group->kinds.insert(kind);
        group->variants.merge(own.variants);
        group->count += own.count;
    }
    return groups;
}

QString SelectionInspector::titleOf(const Group& group) const {
    const QString name = group.kinds.size() == 1
                             ? translated(model_.palette()[*group.kinds.begin()].name)
                             : tr("Pieces");
    return group.count == 1 ? name : tr("%1 (%L2)").arg(name).arg(group.count);
}

void SelectionInspector::setVariant(const std::vector<ElementId>& elements, const Group& group,
                                    int variant) {
    model_.edit(tr("Change"), [&](BoardEdit& edit) {
        for (const ElementId element : elements) {
            Stack stack = edit.board().stack(element);
            for (Piece& piece : stack) {
                if (group.kinds.contains(piece.kind) &&
                    isChangeable(model_.palette(), stack, piece)) {
                    piece.variant = variant;
                }
            }
            edit.setStack(element, std::move(stack));
        }
    });
}

void SelectionInspector::addVariantMenus(QMenu& menu, const std::vector<ElementId>& occupied) {
    for (const Group& group : groupsOn(occupied)) {
        QMenu* variants = menu.addMenu(asButtonText(titleOf(group)));
        const PieceKind kind = *group.kinds.begin();
        for (int variant = 0; variant < variantsInUse(model_, kind); ++variant) {
            variants->addAction(pieceIcon(model_.palette(), {kind, variant}),
                                asButtonText(translated(model_.palette()[kind].variants[variant])),
                                this, [=, this] { setVariant(occupied, group, variant); });
        }
    }
}

void SelectionInspector::addVariantField(const Group& group) {
    auto* box = new QComboBox;
    box->setObjectName("pieceVariant");
    box->setAccessibleName(titleOf(group));
    box->setPlaceholderText(tr("mixed"));
    const PieceKind kind = *group.kinds.begin();
    for (int variant = 0; variant < variantsInUse(model_, kind); ++variant) {
        box->addItem(pieceIcon(model_.palette(), {kind, variant}),
                     translated(model_.palette()[kind].variants[variant]));
    }
    box->setCurrentIndex(group.variants.size() == 1 ? *group.variants.begin() : -1);
    connect(box, &QComboBox::activated, this, [this, group](int variant) {
        setVariant(std::vector(occupied_), Group(group), variant);
    });
    rows_->addWidget(makeLabel(titleOf(group)));
    rows_->addWidget(box);
}

void SelectionInspector::addNameField(ElementId element) {
    const Stack& stack = model_.board().stack(element);
    const auto named =
        std::ranges::find_if(stack, [](const Piece& piece) { return !piece.name.empty(); });
    if (named == stack.end()) {
        return;
    }
    const QString old = QString::fromStdString(named->name);
    auto* field = new QLineEdit(old);
    field->setObjectName("pieceName");
    field->setAccessibleName(tr("Name"));
    connect(field, &QLineEdit::editingFinished, this, [this, field, element, old] {
        model_.edit(tr("Rename"), [&](BoardEdit& edit) {
            if (!renamePiece(edit, element, field->text().trimmed().toStdString())) {
                field->setText(old);
                emit refused(tr("That name is empty, or taken already."));
            }
        });
    });
    rows_->addWidget(name_ = field);
}

void SelectionInspector::inspect(bool hasSelection, std::vector<ElementId> occupied) {
    // A field that loses the focus as it goes must not write its old text back.
    for (QWidget* field : findChildren<QWidget*>()) {
        field->disconnect(this);
    }
    clearLayout(rows_);
    name_.clear();
    occupied_ = std::move(occupied);
    if (!hasSelection) {
        return;
    }
    rows_->addWidget(makeLabel(tr("Selection"), "section"));
    if (occupied_.size() == 1) {
        addNameField(occupied_.front());
    }
    for (const Group& group : groupsOn(occupied_)) {
        addVariantField(group);
    }
    rows_->addWidget(makeButton("fillSelection", tr("Fill with the brush"), this,
                                [this] { emit fillRequested(); }));
}

void SelectionInspector::focusName() {
    if (name_ != nullptr) {
        name_->show();
        name_->setFocus();
        name_->selectAll();
        scrollIntoView(name_);
    }
}

}  // namespace gadgetry
