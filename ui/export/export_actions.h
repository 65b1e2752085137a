#pragma once

#include "core/recording/tables.h"
#include "ui/chart/chart_tabs.h"
#include "ui/scene/scene_view.h"

#include <QMenu>

namespace bouncelab {

/// Tables as CSV, and pictures of the views as PNG or on the clipboard.
class ExportActions final : public QObject {
    Q_OBJECT

public:
    ExportActions(const Document& document, SceneView& scene, ChartTabs& charts, QWidget& window);

    void fill(QMenu& menu);

signals:
    void announced(const QString& message);

private:
    enum class Subject : std::uint8_t { Scene, Chart, Both };

    void addRates(QMenu& menu);
    void exportTable(Table table, const QString& name);
    [[nodiscard]] QImage pictureOf(Subject subject) const;
    void savePicture(Subject subject, const QString& name);
    void copyPicture(Subject subject);

    const Document& document_;
    SceneView& scene_;
    ChartTabs& charts_;
    QWidget& window_;
    double rate_ = TableRequest().rate;
};

} // namespace bouncelab
