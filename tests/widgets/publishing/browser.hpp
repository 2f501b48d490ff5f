#pragma once

#include <QJsonObject>
#include <QProcess>

namespace gadgetry::test {

/// A headless Chromium with the screen of a phone, driven over its debugging pipe. Whatever fails
/// throws.
class Browser {
public:
    /// Empty if there is none.
    static QString program();

    /// It keeps its profile and its downloads in the folder.
    explicit Browser(const QString& folder);
    ~Browser();

    /// Returns once the lecture is ready.
    void open(const QString& path);
    /// Waits for a promise.
    QJsonValue evaluate(const QString& script);
    void waitUntil(const QString& condition);
    std::string textOf(const QString& selector);
    /// With the mouse, in the middle of the element or at that point of the window.
    void click(const QString& selector);
    void click(QPointF point);
    void type(const QString& text);
    void press(const QString& key);

    /// Errors of scripts, and requests for anything but the file itself.
    const QStringList& mishaps() const { return mishaps_; }

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QJsonObject nextMessage();

    QProcess process_;
    QByteArray received_;
    QString session_;
    int calls_ = 0;
    QStringList mishaps_;
};

}  // namespace gadgetry::test
