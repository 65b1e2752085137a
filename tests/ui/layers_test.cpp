#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace bouncelab::test {

class LayersTest : public QObject {
    Q_OBJECT

    /// For each folder of `top`, the others there that it includes. Folders within it count as it.
    static QMap<QString, QSet<QString>> includesIn(const QString& top) {
        const QRegularExpression include("#include ." + top + "/(\\w+)/");
        const QDir root(BOUNCELAB_SOURCE "/" + top);
        QMap<QString, QSet<QString>> found;
        for (QDirIterator it(root.path(), {"*.h", "*.cpp"}, QDir::Files,
                             QDirIterator::Subdirectories);
             it.hasNext();) {
            QFile file(it.next());
            const QString folder = root.relativeFilePath(file.fileName()).section(u'/', 0, 0);
            const QString text = file.open(QIODevice::ReadOnly) ? file.readAll() : "";
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                found[folder] << match.captured(1);
            }
            found[folder] += text.contains("#include <Q") ? QSet<QString>{"Qt"} : QSet<QString>();
            found[folder].remove(folder);
        }
        return found;
    }

private slots:
    void theFoldersFormNoCircle() {
        QMap<QString, QSet<QString>> left = includesIn("ui");
        QVERIFY(left.size() > 15);
        const auto isLowest = [&](auto folder) {
            return std::ranges::none_of(folder.value(),
                                        [&](auto& it) { return left.contains(it); });
        };
        while (left.removeIf(isLowest) > 0) {
        }
        QVERIFY2(left.isEmpty(), qPrintable("in or above a circle: " + left.keys().join(' ')));
    }

    void theStateKnowsNoView() {
        QCOMPARE(includesIn("ui")["state"], (QSet<QString>{"common", "words", "Qt"}));
    }

    void eachFolderOfTheCoreIncludesOnlyThoseBelowIt() {
        const QStringList layers{"math",     "scene",   "physics", "recording", "engine",
                                 "analysis", "fitting", "Qt",      "words",     "tables",
                                 "media",    "book",    "graphs",  "lessons",   "files"};
        const QMap<QString, QSet<QString>> includes = includesIn("core");
        QCOMPARE(includes.size(), layers.size() - 1);
        for (const auto& [folder, others] : includes.asKeyValueRange()) {
            for (const QString& other : others) {
                QVERIFY2(layers.first(layers.indexOf(folder)).contains(other),
                         qPrintable(folder + " includes " + other));
            }
        }
        QVERIFY(!includes["book"].contains("media") && !includes["files"].contains("media"));
    }
};

const Suite<LayersTest> layersSuite;

} // namespace bouncelab::test

#include "layers_test.moc"
