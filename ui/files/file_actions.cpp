#include "ui/files/file_actions.h"

#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "ui/common/actions.h"
#include "ui/common/background.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/notices.h"
#include "ui/editor/scene_edits.h"
#include "ui/lessons/localised_scenes.h"

#include <QDir>
#include <QPushButton>
#include <QSettings>

namespace bouncelab {
namespace {

constexpr auto recentKey = "files/recent";

void nothingNext() {}

} // namespace

FileActions::FileActions(Document& document, QWidget& window)
    : document_(document), window_(window) {}

void FileActions::fill(QMenu& menu) {
    menu.addAction(makeAction(this, {"new", tr("&New"), {Qt::CTRL | Qt::Key_N}}, [this] {
        whenSafe([this] { document_.replace(SceneEdits::newScene(), {}); });
    }));
    menu.addAction(makeAction(this, {"open", tr("&Open…"), {Qt::CTRL | Qt::Key_O}}, [this] {
        askWhatToOpen(&window_, {tr("Open Scene"), tr("Scenes (*.json);;All files (*)")},
                      [this](const QString& path) { open(path); });
    }));
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addSeparator();
    menu.addAction(makeAction(this, {"save", tr("&Save"), {Qt::CTRL | Qt::Key_S}},
                              [this] { save(nothingNext); }));
    menu.addAction(makeAction(this,
                              {"save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                              [this] { saveAs(nothingNext); }));
    connect(&document_, &Document::fileChanged, this, &FileActions::rememberPath);
}

void FileActions::rememberPath() const {
    constexpr qsizetype mostRecent = 8;
    QStringList paths = QSettings().value(recentKey).toStringList();
    if (!document_.path().isEmpty() && paths.value(0) != document_.path()) {
        paths.removeAll(document_.path());
        paths.prepend(document_.path());
        QSettings().setValue(recentKey, paths.mid(0, mostRecent));
    }
}

void FileActions::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                       [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

void FileActions::open(const QString& pathOrName) {
    // Read first: a file that is refused then costs the user no question.
    inBackground(
        this, [pathOrName] { return loadLocalisedScene(pathOrName); },
        [this, pathOrName](const Scene& scene) {
            // Saving in answer to the question may rewrite the very file that was read.
            const bool own = scenePathOf(pathOrName) == document_.path();
            whenSafe([this, scene, own, pathOrName, asked = document_.isModified()] {
                if (!own || !asked || document_.isModified() || scenePathOf(pathOrName).isEmpty()) {
                    document_.replace(scene, scenePathOf(pathOrName));
                    emit opened();
                }
            });
        },
        [this](const QString& cause) { showFailure(&window_, tr("Open Scene"), cause); });
}

void FileActions::whenSafe(const Next& next) {
    document_.finishTyping();
    if (!document_.isModified()) {
        next();
        return;
    }
    QMessageBox* box =
        makeMessage(&window_, QMessageBox::Warning, tr("Unsaved Changes"),
                    tr("Do you want to save the changes to “%1”?").arg(document_.name()));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(
        box, &QDialog::finished, this,
        [this, next](int answer) {
            if (answer == QMessageBox::Save) {
                save(next);
            } else if (answer == QMessageBox::Discard) {
                next();
            }
        },
        Qt::QueuedConnection);
    box->open();
}

void FileActions::save(const Next& next) {
    document_.finishTyping();
    document_.path().isEmpty() ? saveAs(next) : saveTo(document_.path(), next);
}

void FileActions::saveAs(const Next& next) {
    const QString name = document_.path().isEmpty() ? tr("scene.json") : document_.path();
    askWhereToSave(&window_, {tr("Save Scene"), tr("Scenes (*.json)"), name},
                   [this, next](const QString& path) { saveTo(path, next); });
}

void FileActions::saveTo(const QString& path, const Next& next) {
    saves_.push(
        {std::make_shared<const Scene>(document_.scene()), path, next, document_.generation()});
    if (saves_.size() == 1) {
        writeFirst();
    }
}

void FileActions::writeFirst() {
    const auto takeFirst = [this] {
        Save done = saves_.front();
        saves_.pop();
        if (!saves_.empty()) {
            writeFirst();
        }
        return done;
    };
    inBackground(
        this,
        [scene = saves_.front().scene, path = saves_.front().path] {
            saveScene(*scene, path);
            return true;
        },
        [this, takeFirst](bool) {
            const Save done = takeFirst();
            emit announced(tr("Saved %1").arg(done.path));
            if (done.generation != document_.generation()) {
                return;
            }
            document_.markSaved(done.path);
            // An edit made meanwhile is not in the file, and must not be thrown away.
            document_.scene() == *done.scene ? done.next() : document_.history().resetClean();
        },
        [this, takeFirst](const QString& cause) {
            takeFirst();
            showFailure(&window_, tr("Save Scene"), cause);
        });
}

} // namespace bouncelab
