#include "core/media/film_reader.h"
#include "core/tables/archive.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QImageReader>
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

    void stepIsDrawnWithItsWordsAndItsOwnValues() {
        QCOMPARE(bouncelab_("render rebound-and-height --step 4 -o step.svg").status, 0);
        const QString words = wordsOf("step.svg");
        // With no air a drop of 1 m rebounds to e².
        QVERIFY(words.contains("4 of 4") && words.contains("0.81\u00a0m"));
        for (const char* wrong : {"--step 5", "--step 1 --at 1", "--speed 2"}) {
            const Program::Result result =
                bouncelab_(QString("render rebound-and-height -o no.png ") + wrong);
            QVERIFY2(result.status == 2 && result.errors.contains("--s"), wrong);
        }
    }

    void clipHasAFrameForEachTickOfItsSlowMotion() {
        const QString render = "render four-balls --at 0.5 --speed 0.5 --dpi 40 -o ";
        QCOMPARE(bouncelab_(render + "a.mp4").errors, "");
        FilmReader film(bouncelab_.pathOf("a.mp4"));
        QList<QImage> images;
        while (film.next()) {
            images << film.image(film.size());
        }
        QCOMPARE(images.size(), 31);
        QVERIFY(images.first() != images.last() && images.first().width() == 400);
        QCOMPARE(bouncelab_(render + "a.gif").errors, "");
        QCOMPARE(QImageReader(bouncelab_.pathOf("a.gif")).imageCount(), 26);
        QVERIFY(bouncelab_("render four-balls --speed 0.001 -o long.mp4").errors.contains("120 s"));
    }

    void handoutKeepsItsAnswersForTheLastPage() {
        QCOMPARE(bouncelab_("report superball-retrace --handout -o a.odt").errors, "");
        const QString text =
            QString::fromUtf8(Archive(bouncelab_.read("a.odt")).read("content.xml"));
        const qsizetype answers = text.indexOf(">Answers: ");
        QVERIFY(text.indexOf("Where will it go") < answers && text.indexOf("☐") < answers);
        QVERIFY(text.indexOf("✓") > answers && text.indexOf("springs back") > answers);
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
