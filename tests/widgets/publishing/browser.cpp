#include "tests/widgets/publishing/browser.hpp"

#include <QJsonDocument>
#include <QPointF>
#include <QStandardPaths>
#include <QUrl>

#include <unistd.h>

namespace gadgetry::test {

QString Browser::program() {
    return QStandardPaths::findExecutable("chromium");
}

Browser::Browser(const QString& folder) {
    // Chromium reads its commands from descriptor 3, and answers on 4.
    QStringList arguments = {"-c",
                             R"(exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)",
                             program(),
                             "--headless",
                             "--remote-debugging-pipe",
                             "--disable-gpu",
                             "--disable-quic",
                             "--no-first-run",
                             "--disable-background-networking",
                             "--disable-component-update",
                             "--disable-sync",
                             "--user-data-dir=" + folder + "/profile"};
    if (geteuid() == 0) {
        // It does not start as root otherwise.
        arguments << "--no-sandbox";
    }
    process_.start("sh", arguments);
    call("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", folder}});
    const QJsonValue target =
        call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    session_ = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})
                   .value("sessionId")
                   .toString();
    call("Runtime.enable");
    call("Network.enable");
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 390}, {"height", 780}, {"deviceScaleFactor", 1}, {"mobile", true}});
}

Browser::~Browser() {
    process_.closeWriteChannel();
    process_.waitForFinished();
}

QJsonObject Browser::nextMessage() {
    constexpr int patience = 120'000;
    while (!received_.contains('\0')) {
        if (!process_.waitForReadyRead(patience)) {
            throw std::runtime_error("the browser does not answer");
        }
        received_ += process_.readAll();
    }
    const qsizetype end = received_.indexOf('\0');
    const QJsonObject message = QJsonDocument::fromJson(received_.left(end)).object();
    received_.remove(0, end + 1);
    return message;
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject command{{"id", ++calls_}, {"method", method}, {"params", parameters}};
    if (!session_.isEmpty()) {
        command["sessionId"] = session_;
    }
    process_.write(QJsonDocument(command).toJson(QJsonDocument::Compact).append('\0'));
    while (true) {
        const QJsonObject message = nextMessage();
        const QString scheme = QUrl(message["params"]["request"]["url"].toString()).scheme();
        if (message["method"] == "Runtime.exceptionThrown" || scheme.startsWith("http")) {
            mishaps_ << QJsonDocument(message).toJson();
        }
        if (message["id"] == calls_) {
            return message["result"].toObject();
        }
    }
}

QJsonValue Browser::evaluate(const QString& script) {
    const QJsonObject answer =
        call("Runtime.evaluate",
             {{"expression", script}, {"awaitPromise", true}, {"returnByValue", true}});
    if (answer.contains("exceptionDetails")) {
        throw std::runtime_error(QJsonDocument(answer).toJson().toStdString());
    }
    return answer["result"]["value"];
}

void Browser::waitUntil(const QString& condition) {
    constexpr int mostFrames = 5'000;
    for (int frame = 0; !evaluate(condition).toBool(); ++frame) {
        if (frame == mostFrames) {
            throw std::runtime_error("never true: " + condition.toStdString());
        }
        evaluate("new Promise(done => setTimeout(done, 16))");
    }
}

void Browser::open(const QString& path) {
    evaluate("window.isOld = true");
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString()}});
    waitUntil("!window.isOld && document.querySelector('footer') !== null");
    evaluate("lecture.then(ready => { window.page = ready; })");
}

std::string Browser::textOf(const QString& selector) {
    return evaluate("document.querySelector(`" + selector + "`).innerText")
        .toString()
        .toStdString();
}

void Browser::click(const QString& selector) {
    const QJsonValue box = evaluate(
        "{ const found = document.querySelector(`" + selector +
        "`); found.scrollIntoView({block: 'center'}); found.getBoundingClientRect().toJSON() }");
    if (box["width"].toDouble() == 0) {
        throw std::runtime_error("hidden: " + selector.toStdString());
    }
    click(QPointF(box["x"].toDouble() + box["width"].toDouble() / 2,
                  box["y"].toDouble() + box["height"].toDouble() / 2));
}

void Browser::click(QPointF point) {
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", point.x()},
                                          {"y", point.y()},
                                          {"button", "left"},
                                          {"clickCount", 1}});
    }
}

void Browser::type(const QString& text) {
    call("Input.insertText", {{"text", text}});
}

void Browser::press(const QString& key) {
    call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", key}});
}

}  // namespace gadgetry::test
