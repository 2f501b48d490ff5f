#include "widgets/engine/limits_dialog.hpp"

#include <algorithm>

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

struct Limit {
    const char* key;
    int least;
    int standard;
    int most;

    int saved() const { return std::clamp(QSettings().value(key, standard).toInt(), least, most); }
};

constexpr Limit secondsLimit{"engine/seconds", 1, 60, 86'400};
constexpr Limit megabytesLimit{"engine/megabytes", 16, 2048, 1'048'576};

Limit threadsLimit() {
    return {"engine/threads", 1, availableThreads(), availableThreads()};
}

}  // namespace

SearchLimits savedLimits() {
    return {.seconds = secondsLimit.saved(),
            .megabytes = megabytesLimit.saved(),
            .threads = threadsLimit().saved()};
}

LimitsDialog::LimitsDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Search limits"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(this);
    form->addRow(makeLabel(tr("A search that reaches a limit answers “unknown”."), "muted"));
    const auto addLimit = [&](const QString& label, const QString& unit, Limit limit) {
        auto* box = new QSpinBox;
        box->setRange(limit.least, limit.most);
        box->setValue(limit.saved());
        box->setSuffix(unit);
        form->addRow(label, box);
        connect(this, &QDialog::accepted, box,
                [box, limit] { QSettings().setValue(limit.key, box->value()); });
    };
    addLimit(tr("Time"), tr(" s"), secondsLimit);
    addLimit(tr("Memory"), tr(" MB"), megabytesLimit);
    addLimit(tr("Threads"), {}, threadsLimit());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

}  // namespace gadgetry
