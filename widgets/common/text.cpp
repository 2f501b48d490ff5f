#include "widgets/common/text.hpp"

#include <algorithm>

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStyle>
#include <QVariant>

namespace gadgetry {

QString translated(const Message& message) {
    return QString::fromStdString(message.render([](const char* context, const char* pattern) {
        return QCoreApplication::translate(context, pattern).toStdString();
    }));
}

QString asToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString asButtonText(QString text) {
    return text.replace('&', "&&");
}

bool hasAllWords(const QString& text, const QStringList& words) {
    // "pacman" finds Pac-Man, and "espanol" Español.
    const auto plain = [](const QString& typed) {
        static const QRegularExpression ornament(R"([\p{M}\p{Pd}'’])");
        return typed.normalized(QString::NormalizationForm_D).remove(ornament);
    };
    const QString searched = plain(text);
    return std::ranges::all_of(words, [&](const QString& word) {
        return searched.contains(plain(word), Qt::CaseInsensitive);
    });
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") == role) {
        return;
    }
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

}  // namespace gadgetry
