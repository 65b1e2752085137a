#include "ui/export/export_actions.h"

#include "core/files/errors.h"
#include "core/files/output_file.h"
#include "ui/common/actions.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/notices.h"
#include "ui/export/csv_export.h"
#include "ui/scene/layers.h"

#include <QActionGroup>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QtConcurrentRun>

namespace bouncelab {
namespace {

/// What went wrong; empty if nothing did.
QString writePng(const QImage& image, const QString& path) {
    try {
        OutputFile file(path);
        QBuffer png;
        image.save(&png, "PNG");
        file.write(png.data());
        file.commit();
        return {};
    } catch (const Failure& failure) {
        return failure.message();
    }
}

} // namespace

ExportActions::ExportActions(const Document& document, SceneView& scene, ChartTabs& charts,
                             QWidget& window)
    : document_(document), scene_(scene), charts_(charts), window_(window) {}

void ExportActions::fill(QMenu& menu) {
    const auto table = [&](const ActionSpec& spec, Table which, const QString& name) {
        menu.addAction(makeAction(this, spec, [this, which, name] { exportTable(which, name); }));
    };
    table({"export-samples", tr("&Samples as CSV…"), {Qt::CTRL | Qt::Key_E}}, Table::Samples,
          tr("samples.csv"));
    table({"export-bounces", tr("&Bounces as CSV…"), {Qt::CTRL | Qt::Key_B}}, Table::Impacts,
          tr("bounces.csv"));
    table({"export-energy", tr("&Energy as CSV…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
          Table::Energy, tr("energy.csv"));
    addRates(*menu.addMenu(tr("Sample &Rate")));
    menu.addSeparator();
    const auto save = [&](const ActionSpec& spec, Subject subject, const QString& name) {
        menu.addAction(
            makeAction(this, spec, [this, subject, name] { savePicture(subject, name); }));
    };
    save({"save-scene", tr("Sce&ne as PNG…")}, Subject::Scene, tr("scene.png"));
    save({"save-chart", tr("&Chart as PNG…")}, Subject::Chart, tr("chart.png"));
    save({"save-both", tr("Scene &and Chart as PNG…"), {Qt::CTRL | Qt::Key_P}}, Subject::Both,
         tr("scene-and-chart.png"));
    menu.addSeparator();
    const auto copy = [&](const ActionSpec& spec, Subject subject) {
        menu.addAction(makeAction(this, spec, [this, subject] { copyPicture(subject); }));
    };
    copy({"copy-scene", tr("C&opy Scene")}, Subject::Scene);
    copy({"copy-chart", tr("Co&py Chart")}, Subject::Chart);
    copy({"copy-both", tr("Cop&y Scene and Chart"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
         Subject::Both);
}

void ExportActions::addRates(QMenu& menu) {
    auto* group = new QActionGroup(this);
    for (const int rate : {10, 30, 100, 240, 1000, 10'000}) {
        QAction* action =
            menu.addAction(tr("%L1 Hz").arg(rate), this, [this, rate] { rate_ = rate; });
        action->setCheckable(true);
        action->setChecked(rate == rate_);
        group->addAction(action);
    }
}

void ExportActions::exportTable(Table table, const QString& name) {
    askWhereToSave(&window_, {tr("Export Table"), tr("CSV tables (*.csv)"), name},
                   [this, table](const QString& path) {
                       const auto* job =
                           new CsvExport(document_.scene(), {table, rate_}, path, &window_);
                       connect(job, &CsvExport::announced, this, &ExportActions::announced);
                   });
}

QImage ExportActions::pictureOf(Subject subject) const {
    // Twice the screen's size, so that it is still sharp in print.
    constexpr int sharpness = 2;
    const QSize scene = subject == Subject::Chart ? QSize(0, 0) : scene_.viewport()->size();
    const QSize chart = subject == Subject::Scene ? QSize(0, 0) : charts_.current().size();
    QImage image(sharpness *
                     QSize(std::max(scene.width(), chart.width()), scene.height() + chart.height()),
                 QImage::Format_RGB32);
    image.fill(scene_.palette().base().color());
    {
        QPainter painter(&image);
        painter.scale(sharpness, sharpness);
        if (!scene.isEmpty()) {
            const SceneFrame frame = scene_.frame();
            painter.setClipRect(frame.lens.rect());
            for (const auto layer : sceneLayers) {
                painter.setFont(scene_.font());
                painter.setRenderHint(QPainter::Antialiasing);
                layer(painter, frame);
            }
            painter.setClipping(false);
        }
        if (!chart.isEmpty()) {
            painter.translate(0, scene.height());
            const RunChart& view = charts_.current();
            view.drawing().paintChart(painter);
            view.drawing().paintLegend(painter, view.legend());
        }
    }
    // Only now: while painting it would have scaled the text a second time.
    image.setDotsPerMeterX(sharpness * image.dotsPerMeterX());
    image.setDotsPerMeterY(sharpness * image.dotsPerMeterY());
    return image;
}

void ExportActions::savePicture(Subject subject, const QString& name) {
    // Taken now, so that it shows the moment at which the user asked.
    const QImage image = pictureOf(subject);
    askWhereToSave(&window_, {tr("Export Picture"), tr("PNG pictures (*.png)"), name},
                   [this, image](const QString& path) {
                       auto* watcher = new QFutureWatcher<QString>(this);
                       connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, path] {
                           watcher->deleteLater();
                           if (watcher->result().isEmpty()) {
                               emit announced(tr("Saved %1").arg(path));
                           } else {
                               showFailure(&window_, tr("Export"), watcher->result());
                           }
                       });
                       watcher->setFuture(QtConcurrent::run(writePng, image, path));
                   });
}

void ExportActions::copyPicture(Subject subject) {
    QGuiApplication::clipboard()->setImage(pictureOf(subject));
    emit announced(tr("The picture is on the clipboard."));
}

} // namespace bouncelab
