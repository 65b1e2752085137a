#include "ui/lessons/lesson_actions.h"

#include "core/files/scene_file.h"
#include "ui/common/actions.h"
#include "ui/lessons/gallery.h"
#include "ui/lessons/lesson_bar.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/localised_scenes.h"

namespace bouncelab {

LessonActions::LessonActions(Document& document, Playback& playback, Workspace& workspace,
                             OverlayActions& overlays, FileActions& files, QWidget& window)
    : document_(document), workspace_(workspace), files_(files), window_(window),
      player_(document, playback, workspace, overlays) {
    workspace.addAboveScene(new LessonBar(document, playback, player_));
    auto* editor = new LessonEditor(document, playback, player_);
    connect(editor, &LessonEditor::announced, this, &LessonActions::announced);
    editor_ = workspace.addTab("lesson-panel", tr("Lesson"), editor);
    connect(&files, &FileActions::opened, this, [this] {
        if (!document_.scene().lesson.empty()) {
            player_.goTo(0);
        }
    });
}

void LessonActions::fill(QMenu& menu) {
    menu.addAction(makeAction(this, {"gallery", tr("&Gallery of Lessons…"), {Qt::CTRL | Qt::Key_L}},
                              [this] { showGallery(); }));
    menu.addActions({player_.nextAction(), player_.backAction()});
    menu.addAction(makeAction(this, {"write-lesson", tr("&Write a Lesson"), {Qt::Key_F8}}, [this] {
        workspace_.raise(editor_);
        editor_->findChild<QWidget*>("add-step")->setFocus();
    }));
}

void LessonActions::showGallery() {
    auto* gallery = new Gallery(&window_);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &QDialog::accepted, this, [this, gallery] {
        files_.whenSafe([this, name = gallery->chosen()] {
            document_.replace(localised(builtInScene(name)), {});
            player_.goTo(0);
        });
    });
    gallery->open();
}

} // namespace bouncelab
