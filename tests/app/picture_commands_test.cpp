#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>
#include <QtEndian>

namespace bouncelab::test {

class PictureCommandsTest : public QObject {
    Q_OBJECT

    Program bouncelab_;

    /// All the words of an SVG file; empty if it is not well formed.
    [[nodiscard]] QString wordsOf(const QString& name) const {
        QXmlStreamReader xml(bouncelab_.read(name));
        QString words;
        while (!xml.atEnd()) {
            words += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : "";
        }
        return xml.hasError() ? QString() : words;
    }

private slots:
    void pngHasTheSizeAskedFor() {
        QCOMPARE(
            bouncelab_("render four-balls --at 1 --width 12.7 --height 5,08 --dpi 100 -o a.PNG")
                .status,
            0);
        const QByteArray png = bouncelab_.read("a.PNG");
        QCOMPARE(qFromBigEndian<int>(png.mid(16, 4).data()), 500);
        QCOMPARE(qFromBigEndian<int>(png.mid(20, 4).data()), 200);
    }

    void figuresHaveTitleAxesAndLegend_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QStringList>("words");
        QTest::newRow("scene") << "--at 1" << QStringList{"Height (m)", "x (m)", "t = 1.000 s"};
        QTest::newRow("energy") << "--figure energy --body <b>&amp;"
                                << QStringList{"Time (s)", "Energy (J)", "Lost in impacts"};
        QTest::newRow("graph") << "--x number --y next-apex"
                               << QStringList{"Bounce number", "Next apex (m)"};
        QTest::newRow("bounce") << "--figure bounce" << QStringList{"Check the energy"};
    }

    void figuresHaveTitleAxesAndLegend() {
        QFETCH(QString, options);
        QFETCH(QStringList, words);
        bouncelab_.write("odd.json", R"({"format": 1, "title": "</title><script>\u0001", "bodies": [
            {"name": "<b>&amp;", "mass": 1, "radius": 0.1, "position": [0, 1]}]})");
        const Program::Result result = bouncelab_("render odd.json -o odd.svg " + options);
        QCOMPARE(result.errors, "");
        const QString text = wordsOf("odd.svg");
        for (const QString& word : words << "</title><script>" << "<b>&amp;") {
            QVERIFY2(text.contains(word), qPrintable(word));
        }
    }

    void spinFigureSaysWhatItsShadingMeans() {
        QCOMPARE(bouncelab_("render friction-reversal --figure spin -o spin.svg").status, 0);
        QVERIFY(wordsOf("spin.svg").contains("slips") && wordsOf("spin.svg").contains("grips"));
    }

    void sweepFigureNamesItsBall() {
        QCOMPARE(bouncelab_("render loss-and-angle --figure sweep -o sweep.svg").status, 0);
        QVERIFY(wordsOf("sweep.svg").contains("Ball; "));
    }

    void pdfIsMadeOfLinesAndType() {
        for (const char* words :
             {"render four-balls --figure both -o a.pdf", "report four-balls -o a.pdf"}) {
            QCOMPARE(bouncelab_(words).status, 0);
            const QByteArray pdf = bouncelab_.read("a.pdf");
            QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/FontFile2") &&
                    !pdf.contains("/Subtype /Image"));
        }
    }

    void languageCanBeChosen() {
        QCOMPARE(bouncelab_("render four-balls --language de -o de.svg").status, 0);
        QVERIFY(wordsOf("de.svg").contains("Höhe (m)"));
        QVERIFY(bouncelab_("scenes", "es_ES.UTF-8").output.contains("pelotas"));
    }
};

const Suite<PictureCommandsTest> pictureCommandsSuite;

} // namespace bouncelab::test

#include "picture_commands_test.moc"
