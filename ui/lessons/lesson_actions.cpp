#include "ui/lessons/lesson_actions.h"

#include "core/files/scene_file.h"
#include "ui/common/actions.h"
#include "ui/lessons/gallery.h"
#include "ui/lessons/lesson_bar.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/problem_dialog.h"
#include "ui/words/localised_scenes.h"
#include "ui/words/problem_text.h"

namespace bouncelab {

LessonActions::LessonActions(Workbench& workbench, Workspace& workspace, FileActions& files,
                             QWidget& window)
    : workbench_(workbench), workspace_(workspace), files_(files), window_(window),
      player_(workbench, workspace), predictions_(workbench, workspace.scene()),
      gallery_(makeAction(this, {"gallery", tr("&Gallery of Lessons…"), {Qt::CTRL | Qt::Key_L}},
                          [this] { showGallery(); })) {
    gallery_->setIconText(tr("Lessons"));
    workspace.addAboveScene(new LessonBar(workbench, player_));
    auto* editor = new LessonEditor(workbench, player_);
    connect(editor, &LessonEditor::announced, this, &LessonActions::announced);
    editor_ = editor;
    panel_ = workspace.addPanel("lesson-panel", tr("Lesson"), editor);
    connect(&files, &FileActions::opened, this, [this] {
        if (!workbench_.now().scene().lesson.empty()) {
            workbench_.goToStep(0);
        }
    });
}

void LessonActions::fill(QMenu& menu) {
    menu.addActions({gallery_, player_.nextAction(), player_.backAction()});
    menu.addActions(predictions_.actions());
    menu.addAction(makeAction(this, {"write-lesson", tr("&Write a Lesson"), {Qt::Key_F8}}, [this] {
        workspace_.raise(panel_);
        editor_->focusAddButton();
    }));
    menu.addAction(makeAction(this,
                              {"exam-problem", tr("&Exam Problem…"), {Qt::SHIFT | Qt::Key_F8}},
                              [this] { askForProblem(); }));
}

void LessonActions::askForProblem() {
    auto* dialog = new ProblemDialog(workbench_, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ProblemDialog::handoutWanted, this, &LessonActions::handoutWanted);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Scene scene = ProblemText::lessonOf(dialog->problem());
        scene.worksheet = workbench_.now().scene().worksheet;
        scene.worksheet.withLesson = false;
        if (std::vector<ExamProblem>& problems = scene.worksheet.problems;
            std::ranges::count(problems, dialog->problem()) == 0 &&
            problems.size() < limits::examProblems) {
            problems.push_back(dialog->problem());
        }
        start(scene);
    });
    dialog->open();
}

void LessonActions::start(const Scene& lesson) {
    files_.whenSafe([this, lesson] {
        workbench_.open({lesson}, {});
        workbench_.goToStep(0);
        workspace_.scene().setFocus();
    });
}

void LessonActions::showGallery() {
    auto* gallery = new Gallery(&window_);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    connect(gallery, &QDialog::accepted, this,
            [this, gallery] { start(localised(builtInScene(gallery->chosen()))); });
    gallery->open();
}

} // namespace bouncelab
