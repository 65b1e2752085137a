#pragma once

#include "core/tables/archive.h"
#include "tests/support/books.h"
#include "tests/ui/bench.h"
#include "ui/book/chart_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace bouncelab::test {

/// A window whose lab book is worked as a student would.
class BookBench : public Bench {
public:
    using Bench::Bench;

    void awaitFit() {
        QTRY_VERIFY_WITH_TIMEOUT(now().results && !now().fitting, 60'000);
        activate();
    }

    void paste(const QByteArray& text) {
        const std::size_t before = now().book->tables.size();
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(now().book->tables.size() > before, 60'000);
        awaitFit();
    }

    template <class Widget>
    [[nodiscard]] Widget& shown(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("the window shows no " + name.toStdString());
    }

    void click(const QString& button) const {
        QTest::mouseClick(&shown<QAbstractButton>(button), Qt::LeftButton);
    }

    void chooseBall(const QString& name) const {
        const auto& balls = shown<QListWidget>("balls");
        QTest::mouseClick(
            balls.viewport(), Qt::LeftButton, {},
            balls.visualItemRect(balls.findItems(name, Qt::MatchExactly).at(0)).center());
    }

    void chooseCard(const QString& name) const {
        const auto& cards = shown<QListWidget>("experiments");
        QTest::mouseClick(
            cards.viewport(), Qt::LeftButton, {},
            cards.visualItemRect(cards.findItems(name, Qt::MatchExactly).at(0)).center());
    }

    void startTyping(const QString& experiment, const QString& varied = {}) {
        press(Qt::Key_T, Qt::ControlModifier);
        chooseCard(experiment);
        auto& field = shown<QComboBox>("what-varied");
        if (!varied.isEmpty()) {
            field.setFocus(Qt::TabFocusReason);
            QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(&field, varied);
        }
        QTest::keyClick(&field, Qt::Key_Return);
        QTRY_VERIFY(!now().book->tables.empty());
        awaitFit();
    }

    void clickPoint(QPointF place) {
        auto& chart = shown<BookChartView>("data-chart");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.drawing().pixelOf(place).toPoint());
        awaitFit();
    }

    /// Key by key, since the first opens an editor.
    static void typeLine(std::string_view text) {
        for (const char letter : text) {
            QTest::keyClick(QApplication::focusWidget(), letter);
            QCoreApplication::processEvents();
        }
        press(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    void goTo(Bookmark::Step step) {
        press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(step)), Qt::AltModifier);
        QCOMPARE(now().bookmark.step, step);
        awaitFit();
    }

    [[nodiscard]] QString label(const QString& name) const { return shown<QLabel>(name).text(); }
    [[nodiscard]] const SetResult& set() const { return now().results->setAt(now().bookmark); }
};

/// The words of the report as ODT, which must be well-formed, with a line for each paragraph. Its
/// title and language come last.
inline QString wordsOfReport(Bench& bench) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("report.odt");
    Bench::press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
    bench.chooseFile(path);
    if (!QTest::qWaitFor([&] { return bench.status() == "Saved " + path && QFile::exists(path); },
                         60'000)) {
        return {};
    }
    bench.activate();
    Archive archive(contentsOf(path));
    QString words;
    for (const char* part : {"content.xml", "styles.xml", "meta.xml"}) {
        QXmlStreamReader xml(archive.read(part));
        while (!xml.atEnd()) {
            words += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() + u'\n'
                                                                    : QString();
        }
        words = xml.hasError() ? QString() : words;
    }
    return words.replace(QChar::Nbsp, u' ');
}

} // namespace bouncelab::test
