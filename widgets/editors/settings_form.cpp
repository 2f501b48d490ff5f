#include "widgets/editors/settings_form.hpp"

#include <QCheckBox>
#include <QSpinBox>

#include "widgets/common/text.hpp"

namespace gadgetry {

void addSettingFields(QFormLayout* form, DocumentModel& model) {
    for (const SettingEntry& setting : model.palette().settings) {
        const auto enter = [&model, &setting](int value) {
            Attachments moved = model.attachments();
            model.restroke([&](BoardEdit& edit) {
                if (setting.key == model.palette().sideSetting) {
                    resizeHexagon(edit, model.game(), moved, value);
                    return;
                }
                edit.setSetting(setting.key,
                                value == setting.least ? std::nullopt : std::optional(value));
            });
            model.endStroke(translated(setting.name), std::move(moved));
        };
        const auto current = [&model, &setting] {
            return model.board().setting(setting.key).value_or(setting.least);
        };
        QWidget* field = nullptr;
        std::function<void()> follow;
        if (setting.least == 0 && setting.most == 1) {
            auto* box = new QCheckBox(asButtonText(translated(setting.name)));
            form->addRow(field = box);
            QObject::connect(box, &QCheckBox::clicked, box,
                             [enter](bool on) { enter(on ? 1 : 0); });
            follow = [box, current] { box->setChecked(current() == 1); };
        } else {
            auto* box = new QSpinBox;
            box->setRange(setting.least, setting.most);
            box->setSpecialValueText(translated(setting.leastName));
            box->setKeyboardTracking(false);
            box->setFixedWidth(
                std::max(76, box->fontMetrics().horizontalAdvance(box->specialValueText()) + 44));
            form->addRow(translated(setting.name), field = box);
            QObject::connect(box, &QSpinBox::valueChanged, box, enter);
            follow = [box, current] {
                const QSignalBlocker silent(box);
                box->setValue(current());
            };
        }
        field->setObjectName(QString::fromStdString("setting " + setting.key));
        QObject::connect(&model, &DocumentModel::edited, field, follow);
        follow();
    }
}

}  // namespace gadgetry
