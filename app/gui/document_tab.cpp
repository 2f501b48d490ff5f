#include "app/gui/document_tab.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

#include "app/gui/blocking_job.hpp"
#include "app/gui/recovery.hpp"
#include "core/base/file.hpp"
#include "core/catalog.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

QStringList fileFilters(const Game* written) {
    QStringList all = {"*.gadgetry", "*.json"};
    QStringList filters = {DocumentTab::tr("Gadgetry document (%1)").arg(all.join(' '))};
    if (written == nullptr) {
        all << "*.lesson";
        filters << DocumentTab::tr("Lesson (*.lesson)");
    }
    for (const Game* game : games()) {
        if (written != nullptr && !writes(*game, *written)) {
            continue;
        }
        for (const FileFormat& format : game->formats()) {
            if (written != nullptr && !format.write && !format.writeRecord) {
                continue;
            }
            QStringList patterns;
            for (const std::string& extension : format.extensions) {
                patterns << "*" + QString::fromStdString(extension);
            }
            filters << QString("%1 (%2)").arg(translated(format.name), patterns.join(' '));
            all << patterns;
        }
    }
    if (written == nullptr) {
        filters.prepend(DocumentTab::tr("All that Gadgetry opens (%1)").arg(all.join(' ')));
    }
    return filters;
}

DocumentTab::DocumentTab(Document document, Mode mode, QString path, QString recoverySlot)
    : Workspace(std::move(document), mode),
      path_(std::move(path)),
      recoverySlot_(std::move(recoverySlot)) {
    copyTimer_.setSingleShot(true);
    copyTimer_.setInterval(1000);
    connect(&copyTimer_, &QTimer::timeout, this, &DocumentTab::keepCopy);
    const auto copySoon = [this] {
        if (!copyTimer_.isActive() && !recoverySlot_.isEmpty()) {
            copyTimer_.start();
        }
    };
    connect(&model(), &DocumentModel::edited, this, copySoon);
    connect(&model(), &DocumentModel::annotated, this, copySoon);
    connect(&model(), &DocumentModel::replaced, this, &DocumentTab::titleChanged);
    connect(&model().undoStack(), &QUndoStack::cleanChanged, this, &DocumentTab::titleChanged);
}

DocumentTab::~DocumentTab() {
    dropCopy();
}

QString DocumentTab::name() {
    const Document& document = model().document();
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    if (!document.title.empty()) {
        return titleOf(document);
    }
    if (!document.derivation) {
        return translated(document.game->descriptor().name);
    }
    const bool fromFormula = document.derivation->source.kind() == BoardKind::Formula;
    const QString source =
        fromFormula
            ? tr("Formula")
            : translated(findGame(document.derivation->route->sourceGame)->descriptor().name);
    return tr("%1 → %2").arg(source, translated(document.derivation->route->name));
}

void DocumentTab::showNotice(const QString& text) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    QHBoxLayout* bar = addBar(column);
    QLabel* label = makeLabel(text, "warning");
    label->setObjectName("notice");
    bar->addWidget(label, 1);
    bar->addWidget(
        makeIconButton("close", tr("Dismiss"), holder, [holder] { holder->deleteLater(); }));
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, holder);
}

void DocumentTab::keepCopy() {
    if (!isModified()) {
        dropCopy();
    } else if (copier_->running()) {
        copyTimer_.start();
    } else {
        copier_->start(
            {},
            [document = model().document(), slot = recoverySlot_, origin = path_](JobContext&) {
                const Status noted =
                    writeFile(Recovery::originOf(slot).toStdString(), origin.toStdString());
                return noted ? writeFile(slot.toStdString(), writeDocument(document)) : noted;
            },
            [this](const Status& kept) {
                if (!kept && !std::exchange(warnedOfCopy_, true)) {
                    showNotice(tr("No copy is being kept for recovery. %1")
                                   .arg(translated(kept.error().cause)));
                }
            });
    }
}

void DocumentTab::dropCopy() {
    // Waits for a copy that is being written, which would otherwise appear again.
    copier_ = std::make_unique<JobRunner>();
    if (!recoverySlot_.isEmpty()) {
        Recovery::discard(recoverySlot_);
    }
}

// Another program's file may hold more than was read from it, so it is never overwritten unasked.
bool DocumentTab::save() {
    return isDocumentPath(path_.toStdString()) ? saveTo(path_) : saveAs();
}

QString DocumentTab::suggestedPath() {
    const QFileInfo file(path_);
    return path_.isEmpty() ? QString::fromStdString(model().game().descriptor().id)
                           : file.dir().filePath(file.completeBaseName());
}

bool DocumentTab::saveAs() {
    const QString path =
        askWhereToSave(this, tr("Save As"), suggestedPath(), fileFilters(&model().game()));
    return !path.isEmpty() && saveTo(path);
}

bool DocumentTab::saveTo(const QString& path) {
    const int edits = model().undoStack().index();
    const Result<Warnings> written =
        runBlocking(this, tr("Saving…"),
                    [document = model().document(), file = path.toStdString()](JobContext&) {
                        return guarded([&] {
                            Warnings warnings;
                            orRefuse(saveDocument(document, file, warnings));
                            return warnings;
                        });
                    });
    if (!written) {
        reportError(this, tr("The document was not saved."), written.error());
        return false;
    }
    for (const Error& warning : *written) {
        showNotice(translated(warning.describe()));
    }
    emit saved(path);
    const bool whole =
        isDocumentPath(path.toStdString()) || (written->empty() && !model().document().derivation);
    if (!whole) {
        return false;
    }
    path_ = path;
    if (edits == model().undoStack().index()) {
        model().undoStack().setClean();
    }
    keepCopy();
    emit titleChanged();
    return true;
}

bool DocumentTab::confirmClose() {
    if (!isModified()) {
        return true;
    }
    return askToSave(this, name(), [this] { return save(); });
}

}  // namespace gadgetry
