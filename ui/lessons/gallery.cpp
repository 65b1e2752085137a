#include "ui/lessons/gallery.h"

#include "core/engine/simulation.h"
#include "core/files/scene_file.h"
#include "core/lessons/claims.h"
#include "core/words/messages.h"
#include "ui/common/background.h"
#include "ui/scene/framing.h"
#include "ui/scene/layers.h"
#include "ui/words/localised_scenes.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QVBoxLayout>

#include <map>

namespace bouncelab {
namespace {

constexpr QSize thumbnailSize(150, 80);

/// The start, since anything later would give the answer away.
QImage thumbnailOf(Scene scene) {
    // So small a picture needs no fine lattice.
    constexpr double mostMasses = 200;
    for (Body& body : scene.bodies) {
        body.masses = std::min(body.masses, mostMasses);
    }
    // Drawn large and shown small, so that the balls and lines shrink with it.
    const QSize drawnSize = 1.5 * thumbnailSize;
    const Simulation simulation(scene);
    const Recording& run = simulation.recording();
    SceneFrame frame(run, 0, lensFor(frameOfWhole(run, 0), drawnSize, {40, 26, 40, 20}), {}, {});
    frame.overlays.lifelike = true;
    QImage image(2 * drawnSize, QImage::Format_RGB32);
    image.fill(frame.inks.paper);
    QPainter painter(&image);
    painter.scale(2, 2);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto layer : {paintSurfaces, paintBalls}) {
        layer(painter, frame);
    }
    painter.setPen(frame.inks.shade(0.3F));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.lens.rect());
    return image;
}

/// The first question, less any sentence that has numbers to fill in.
QString questionOf(const Scene& scene) {
    QStringList sentences = Claims::splitIntoSentences(toQString(scene.lesson.at(0).text));
    sentences.removeIf([](const QString& it) { return it.contains(u'{'); });
    return sentences.join(QString()).trimmed();
}

constexpr int searchedRole = Qt::UserRole + 1;

} // namespace

Gallery::Gallery(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), list_(new QListWidget),
      nothingFound_(new QLabel(tr("No lesson has all of these words."))) {
    setWindowTitle(tr("Lessons"));
    setFont(QApplication::font());
    search_->setPlaceholderText(tr("Type to search"));
    search_->setAccessibleName(tr("Search the lessons"));
    search_->installEventFilter(this);
    list_->setAccessibleName(tr("Lessons"));
    list_->setWordWrap(true);
    list_->setIconSize(thumbnailSize);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    // Each by its first lesson.
    const QMap<QString, QString> topics{{"four-balls", tr("Drops and angles")},
                                        {"backspin-topspin", tr("Spin and friction")},
                                        {"drag-and-size", tr("Air")},
                                        {"superbounce", tr("Ball on ball")},
                                        {"force-on-a-ball", tr("Inside the bounce")},
                                        {"oval-football", tr("Other shapes")},
                                        {"spring-on-end", tr("Waves and vibration")}};
    QString topic;
    for (const QString& name : builtInSceneNames()) {
        if (topics.contains(name)) {
            addTopic(topic = topics[name]);
        }
        addLesson(name, topic);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::itemDoubleClicked, open_, &QPushButton::click);
    connect(search_, &QLineEdit::textChanged, this, &Gallery::showMatches);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(nothingFound_);
    column->addWidget(list_);
    column->addWidget(buttons);
    showMatches();
    resize((QSize(46, 46) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.85));
}

void Gallery::addTopic(const QString& title) {
    auto* item = new QListWidgetItem(title, list_);
    QFont bold = font();
    bold.setBold(true);
    item->setFont(bold);
    item->setFlags(Qt::NoItemFlags);
    item->setForeground(palette().text());
    item->setBackground(palette().window());
    item->setSizeHint({0, 2 * fontMetrics().height()});
}

void Gallery::addLesson(const QString& name, const QString& topic) {
    const Scene scene = localised(builtInScene(name));
    auto* item = new QListWidgetItem(toQString(scene.title) + u'\n' + questionOf(scene), list_);
    QString searched = name + u' ' + topic + u' ' + toQString(scene.title);
    for (const LessonStep& step : scene.lesson) {
        searched += u' ' + toQString(step.text);
    }
    item->setData(Qt::UserRole, name);
    item->setData(searchedRole, searched);
    item->setSizeHint({0, thumbnailSize.height() + 8});
    // Drawn once, however often the gallery opens.
    static std::map<QString, QImage> kept;
    const auto show = [item, name](const QImage& image) {
        item->setIcon(QPixmap::fromImage(kept[name] = image));
    };
    if (kept.contains(name)) {
        show(kept[name]);
        return;
    }
    QPixmap blank(thumbnailSize);
    blank.fill(Qt::transparent);
    item->setIcon(blank);
    constexpr int afterAllElse = -1;
    drawings_.emplace_back(
        this, [scene](JobControl& control) { return control.stop ? QImage() : thumbnailOf(scene); },
        show, [](const QString& /*cause*/) {}, afterAllElse);
}

void Gallery::showMatches() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    const auto isIn = [&words](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QListWidgetItem* first = nullptr;
    QListWidgetItem* named = nullptr;
    bool topicHasAny = false;
    for (int row = list_->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = list_->item(row);
        const QString name = item->data(Qt::UserRole).toString();
        const bool matches = !name.isEmpty() && isIn(item->data(searchedRole).toString());
        item->setHidden(name.isEmpty() ? !std::exchange(topicHasAny, false) : !matches);
        topicHasAny = topicHasAny || matches;
        first = matches ? item : first;
        named = matches && isIn(name + u' ' + item->text().section(u'\n', 0, 0)) ? item : named;
    }
    list_->setCurrentItem(named != nullptr ? named : first);
    open_->setEnabled(first != nullptr);
    nothingFound_->setVisible(first == nullptr);
}

bool Gallery::eventFilter(QObject* /*search*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(key) &&
           QCoreApplication::sendEvent(list_, event);
}

} // namespace bouncelab
