#include "app/gui/export_dialog.hpp"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

#include "app/gui/file_dialogs.hpp"
#include "core/teaching/exercises.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

constexpr QSize previewSize(520, 380);

}  // namespace

ExportDialog::ExportDialog(Exportable things, QString suggestion, QWidget* parent)
    : QDialog(parent),
      things_(std::make_shared<const Exportable>(std::move(things))),
      suggestion_(std::move(suggestion)),
      status_(makeLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    preview_->setFixedSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setProperty("role", "thumbnail");
    status_->setObjectName("exportStatus");
    progress_->hide();
    addChoices();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton("closeExport", tr("Close"), this, [this] { close(); }));
    buttons->addWidget(copy_ = makeButton("copyExport", tr("Copy"), this, [this] { copy(); }));
    QPushButton* saveButton = makeButton("saveExport", tr("Save…"), this, [this] { save(); });
    saveButton->setProperty("role", "primary");
    buttons->addWidget(saveButton);
    auto* column = new QVBoxLayout;
    column->addLayout(form_);
    column->addStretch();
    column->addWidget(status_);
    column->addWidget(progress_);
    column->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(16);
    row->addWidget(preview_);
    row->addLayout(column);
    saveButton->setDefault(true);
    listFormats();
}

void ExportDialog::addChoices() {
    const std::array names = {tr("The board as shown"),
                              tr("The selection"),
                              tr("The schematic"),
                              tr("The strategy"),
                              tr("The contract"),
                              tr("A play, as numbered arrows"),
                              tr("A play, as a strip of boards"),
                              tr("A play, as an animation"),
                              tr("Slides, or a web page to play"),
                              tr("A handout"),
                              tr("A worksheet and its key")};
    for (int index = 0; index < countOf(names); ++index) {
        if (isOnOffer(*things_, static_cast<Subject>(index))) {
            subject_->addItem(names[index], index);
        }
    }
    if (things_->lesson) {
        subject_->setCurrentIndex(subject_->findData(static_cast<int>(Subject::Slides)));
    } else if (things_->showsPlay) {
        subject_->setCurrentIndex(subject_->findData(static_cast<int>(Subject::Arrows)));
    } else if (things_->showsSchematic) {
        subject_->setCurrentIndex(subject_->findData(static_cast<int>(Subject::Schematic)));
    }
    for (const Demonstration& play : things_->plays) {
        play_->addItem(translated(play.title));
    }
    play_->setObjectName("exportPlay");
    play_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    subject_->setObjectName("exportSubject");
    format_->setObjectName("exportFormat");
    print_->setObjectName("exportPrint");
    count_->setRange(1, mostExercises);
    count_->setValue(ExportChoice().count);
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    form_->addRow(tr("What"), subject_);
    form_->addRow(tr("Which play"), play_);
    form_->addRow(tr("Format"), format_);
    form_->addRow(tr("Exercises"), count_);
    form_->addRow(tr("Seed"), seed_);
    auto* column = new QVBoxLayout(shown_);
    column->setContentsMargins(0, 0, 0, 0);
    for (const auto& [box, name] : {std::pair(badges_, "showBadges"),
                                    {numbers_, "showNumbers"},
                                    {grid_, "showGrid"},
                                    {outlines_, "showOutlines"}}) {
        box->setObjectName(name);
        box->setChecked(true);
        column->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::showPreview);
    }
    grid_->setHidden(things_->document && things_->document->board.kind() == BoardKind::Graph);
    form_->addRow(tr("Show"), shown_);
    form_->addRow(print_);
    connect(subject_, &QComboBox::currentIndexChanged, this, &ExportDialog::listFormats);
    connect(play_, &QComboBox::currentIndexChanged, this, &ExportDialog::showPreview);
    connect(print_, &QCheckBox::toggled, this, &ExportDialog::showPreview);
    connect(seed_, &QSpinBox::valueChanged, this, &ExportDialog::showPreview);
}

ExportChoice ExportDialog::choice() const {
    return {static_cast<Subject>(subject_->currentData().toInt()),
            format_->currentData().toString().toStdString(),
            print_->isChecked() ? Ink::BlackAndWhite : Ink::Colour,
            static_cast<std::uint32_t>(seed_->value()),
            count_->value(),
            play_->currentIndex(),
            {!badges_->isChecked(), !numbers_->isChecked(), !grid_->isChecked(),
             !outlines_->isChecked()}};
}

void ExportDialog::listFormats() {
    const Subject subject = choice().subject;
    format_->clear();
    const bool isStill = subject < Subject::Animation;
    if (isStill) {
        format_->addItem("PNG", ".png");
        format_->addItem("SVG", ".svg");
        format_->addItem("TikZ", ".tex");
    }
    if (subject == Subject::Animation) {
        format_->addItem("GIF", ".gif");
    } else {
        format_->addItem("PDF", ".pdf");
    }
    if (subject >= Subject::Slides) {
        format_->addItem(tr("Web page (HTML)"), ".html");
    }
    copy_->setVisible(isStill);
    form_->setRowVisible(shown_,
                         isStill && subject != Subject::Strategy && subject != Subject::Diagram);
    form_->setRowVisible(play_, isPlay(subject));
    form_->setRowVisible(count_, subject == Subject::Worksheet);
    form_->setRowVisible(seed_, subject == Subject::Worksheet);
    showPreview();
}

void ExportDialog::showPreview() {
    const double ratio = devicePixelRatioF();
    previewer_.start(
        {},
        [things = things_, painting = painting_, wanted = choice(), ratio](JobContext& job) {
            const std::scoped_lock lock(*painting);
            return guarded([&] {
                const std::optional<Picture> picture = previewOf(*things, wanted, job.budget);
                const QSizeF room = previewSize - QSize(16, 16);
                return picture
                           ? imageOf(*picture,
                                     ratio *
                                         picture->size.scaled(room, Qt::KeepAspectRatio).width() /
                                         picture->size.width(),
                                     wanted.ink)
                           : QImage();
            });
        },
        [this, ratio](Result<QImage> image) {
            QPixmap pixmap = image ? QPixmap::fromImage(*image) : QPixmap();
            pixmap.setDevicePixelRatio(ratio);
            preview_->setPixmap(pixmap);
            if (!image) {
                report(translated(image.error().cause), "bad");
            }
        });
}

void ExportDialog::report(const QString& text, const char* role) {
    status_->setText(text);
    setRole(status_, role);
}

void ExportDialog::produce(const std::function<Status(const ExportedFiles&)>& inWorker,
                           const std::function<void(const QByteArray&)>& then) {
    report(tr("Exporting…"), "muted");
    progress_->setRange(0, 0);
    progress_->show();
    writer_.start(
        {},
        [this, things = things_, painting = painting_, wanted = choice(),
         inWorker](JobContext& job) {
            const std::scoped_lock lock(*painting);
            return guarded([&] {
                const ExportedFiles files =
                    exportedFiles(*things, wanted, job.budget, [&](int done, int count) {
                        job.post([=, this] {
                            progress_->setRange(0, count);
                            progress_->setValue(done);
                        });
                    });
                orRefuse(inWorker(files));
                return files.main;
            });
        },
        [this, then](const Result<QByteArray>& bytes) {
            progress_->hide();
            bytes ? then(*bytes) : report(translated(bytes.error().describe()), "bad");
        });
}

void ExportDialog::save() {
    const QString filter =
        QString("%1 (*%2)").arg(format_->currentText(), format_->currentData().toString());
    if (const QString path = askWhereToSave(this, windowTitle(), suggestion_, {filter});
        !path.isEmpty()) {
        saveTo(path);
    }
}

void ExportDialog::saveTo(const QString& path) {
    QString done = tr("Saved as %1").arg(path);
    if (choice().subject == Subject::Worksheet) {
        const QString key = QString::fromStdString(keyPathFor(path.toStdString()).string());
        if (QFileInfo::exists(key) &&
            askToReplace(this, tr("The key goes to “%1”, which exists already.").arg(key)) !=
                Replacing::Replace) {
            return;
        }
        done = tr("Saved as %1, and the key as %2").arg(path, key);
    }
    produce(
        [file = path.toStdString()](const ExportedFiles& files) { return writeFiles(file, files); },
        [this, done](const QByteArray&) { report(done, "good"); });
}

void ExportDialog::copy() {
    produce([](const ExportedFiles&) { return Done{}; },
            [this, extension = choice().extension](const QByteArray& bytes) {
                auto* content = new QMimeData;
                if (extension == ".png") {
                    content->setImageData(QImage::fromData(bytes));
                } else if (extension != ".tex") {
                    content->setData(extension == ".pdf" ? "application/pdf" : "image/svg+xml",
                                     bytes);
                }
                if (extension == ".svg" || extension == ".tex") {
                    content->setText(QString::fromUtf8(bytes));
                }
                QGuiApplication::clipboard()->setMimeData(content);
                report(tr("Copied to the clipboard."), "good");
            });
}

}  // namespace gadgetry
