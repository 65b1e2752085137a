#include "ui/report/report_odt.h"

#include "core/tables/archive.h"
#include "ui/figures/figure_file.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace bouncelab {
namespace {

constexpr auto odtType = "application/vnd.oasis.opendocument.text";
/// In the order of `Report::Text::Style`. Word processors know those with a space in them.
constexpr auto styleNames =
    std::to_array({"Title", "Subtitle", "Heading 1", "Heading 2", "Text body", "Formula", "Warning",
                   "Remark", "Caption", "PageHeading", "Blank", "Lead", "Subcaption"});

QString styleKeyOf(Report::Text::Style style) {
    return QString(styleNames.at(static_cast<std::size_t>(style))).replace(u' ', "_20_");
}

/// One XML file of the document. Each element ends when its `Scope` does.
class OdtPart {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;
    using Scope = std::unique_ptr<QXmlStreamWriter, void (*)(QXmlStreamWriter*)>;

    explicit OdtPart(const char* root) {
        xml_.writeStartDocument();
        xml_.writeStartElement(root);
        for (const auto& [prefix, name] : {std::pair("office", "office"),
                                           {"style", "style"},
                                           {"text", "text"},
                                           {"table", "table"},
                                           {"draw", "drawing"},
                                           {"manifest", "manifest"},
                                           {"meta", "meta"},
                                           {"fo", "xsl-fo-compatible"},
                                           {"svg", "svg-compatible"}}) {
            xml_.writeAttribute(
                QStringLiteral("xmlns:") + prefix,
                QStringLiteral("urn:oasis:names:tc:opendocument:xmlns:%1:1.0").arg(name));
        }
        xml_.writeAttribute("xmlns:dc", "http://purl.org/dc/elements/1.1/");
        xml_.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        xml_.writeAttribute(QString(root).section(u':', 0, 0) + ":version", "1.2");
    }

    [[nodiscard]] Scope open(const char* name, Attributes attributes = {}) {
        xml_.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            xml_.writeAttribute(key, value);
        }
        return {&xml_, [](QXmlStreamWriter* xml) { xml->writeEndElement(); }};
    }

    void add(const char* name, Attributes attributes = {}, QString text = {}) {
        static const QRegularExpression notXml(QStringLiteral("[\\x00-\\x1f\\x{fffe}\\x{ffff}]"));
        const Scope element = open(name, attributes);
        xml_.writeCharacters(text.replace(notXml, " "));
    }

    QByteArray finish() {
        xml_.writeEndDocument();
        return bytes_;
    }

private:
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

void addParagraphStyle(OdtPart& part, const QString& name, const TextLook& look,
                       const char* alignment, bool leads) {
    const auto points = [](double size) { return QString::number(size) + "pt"; };
    const auto style =
        part.open("style:style", {{"style:name", QString(name).replace(u' ', "_20_")},
                                  {"style:display-name", name},
                                  {"style:family", "paragraph"}});
    part.add("style:paragraph-properties",
             {{"fo:margin-top", points(look.gap)},
              {"fo:margin-bottom", points(leads ? 3 : 0)},
              {"fo:margin-left", points(look.indent)},
              {"fo:text-align", alignment},
              {"fo:break-before", name == u"PageHeading" ? "page" : "auto"},
              {"fo:keep-with-next", leads ? "always" : "auto"}});
    part.add("style:text-properties", {{"fo:font-family", "Arial"},
                                       {"fo:font-size", points(look.points)},
                                       {"fo:font-weight", look.bold ? "bold" : "normal"},
                                       {"fo:color", look.colour}});
}

QByteArray odtStyles(const Report& report) {
    OdtPart part("office:document-styles");
    if (const auto styles = part.open("office:styles")) {
        if (const auto usual = part.open("style:default-style", {{"style:family", "paragraph"}})) {
            part.add("style:text-properties", {{"fo:language", report.language.section(u'-', 0, 0)},
                                               {"fo:country", report.language.section(u'-', 1)}});
        }
        for (std::size_t i = 0; i < styleNames.size(); ++i) {
            const Report::Text text{static_cast<Report::Text::Style>(i), {}};
            addParagraphStyle(part, styleNames.at(i), lookOf(text.style), "start", text.leads());
        }
        addParagraphStyle(part, "Words", {8, false, 0, 0, "#000000"}, "start", false);
        addParagraphStyle(part, "Number", {8, false, 0, 0, "#000000"}, "end", false);
    }
    if (const auto styles = part.open("office:automatic-styles")) {
        const auto layout = part.open("style:page-layout", {{"style:name", "A4"}});
        part.add("style:page-layout-properties", {{"fo:page-width", "21cm"},
                                                  {"fo:page-height", "29.7cm"},
                                                  {"fo:margin-top", "2cm"},
                                                  {"fo:margin-bottom", "1.3cm"},
                                                  {"fo:margin-left", "2cm"},
                                                  {"fo:margin-right", "2cm"}});
    }
    if (const auto styles = part.open("office:master-styles")) {
        const auto page = part.open("style:master-page",
                                    {{"style:name", "Standard"}, {"style:page-layout-name", "A4"}});
        const auto footer = part.open("style:footer");
        const auto line =
            part.open("text:p", {{"text:style-name", styleKeyOf(Report::Text::Style::Note)}});
        part.add("text:span", {}, report.footer + " · ");
        part.add("text:page-number", {{"text:select-page", "current"}}, "1");
    }
    return part.finish();
}

QByteArray odtMeta(const Report& report) {
    OdtPart part("office:document-meta");
    if (const auto meta = part.open("office:meta")) {
        part.add("dc:title", {}, report.title);
        part.add("dc:language", {}, report.language);
    }
    return part.finish();
}

void addTableStyles(OdtPart& part, const Report& report) {
    for (const auto& [name, colour] :
         {std::pair("Head", "#dddddd"), {"Even", "#f3f3f3"}, {"Odd", "transparent"}}) {
        const auto style =
            part.open("style:style", {{"style:name", name}, {"style:family", "table-cell"}});
        part.add("style:table-cell-properties", {{"fo:background-color", colour},
                                                 {"fo:padding-top", "1.5pt"},
                                                 {"fo:padding-bottom", "1.5pt"},
                                                 {"fo:padding-left", "3pt"},
                                                 {"fo:padding-right", "3pt"}});
    }
    for (std::size_t i = 0; i < report.parts.size(); ++i) {
        const auto* table = std::get_if<Report::Table>(&report.parts[i]);
        if (table == nullptr) {
            continue;
        }
        const double width = Report::textWidthCm * table->share();
        if (const auto style =
                part.open("style:style", {{"style:name", QStringLiteral("Table%1").arg(i)},
                                          {"style:family", "table"}})) {
            constexpr qsizetype mostKeptWhole = 12;
            part.add("style:table-properties",
                     {{"style:width", QStringLiteral("%1cm").arg(width)},
                      {"table:align", "left"},
                      {"fo:margin-top", "3pt"},
                      {"fo:margin-bottom", "3pt"},
                      {"style:may-break-between-rows",
                       table->rows.size() > mostKeptWhole ? "true" : "false"}});
        }
        for (int column = 0; const double share : table->columnShares()) {
            const auto style = part.open(
                "style:style", {{"style:name", QStringLiteral("Table%1.%2").arg(i).arg(column++)},
                                {"style:family", "table-column"}});
            part.add("style:table-column-properties",
                     {{"style:column-width", QStringLiteral("%1cm").arg(share * width)}});
        }
    }
}

void addOdtTable(OdtPart& part, const Report::Table& table, const QString& name) {
    const auto whole = part.open("table:table", {{"table:name", name}, {"table:style-name", name}});
    for (qsizetype column = 0; column < table.holdsWords.size(); ++column) {
        part.add("table:table-column",
                 {{"table:style-name", name + u'.' + QString::number(column)}});
    }
    const auto addRow = [&](qsizetype row) {
        const auto line = part.open("table:table-row");
        for (qsizetype column = 0; column < table.holdsWords.size(); ++column) {
            const auto cell =
                part.open("table:table-cell", {{"table:style-name", row == 0       ? "Head"
                                                                    : row % 2 == 0 ? "Even"
                                                                                   : "Odd"},
                                               {"office:value-type", "string"}});
            part.add("text:p", {{"text:style-name", table.holdsWords[column] ? "Words" : "Number"}},
                     table.rows[row][column]);
        }
    };
    if (const auto heading = part.open("table:table-header-rows")) {
        addRow(0);
    }
    std::ranges::for_each(std::views::iota(qsizetype{1}, table.rows.size()), addRow);
}

void addOdtFigure(OdtPart& part, const Figure& figure, const QString& path) {
    const auto paragraph =
        part.open("text:p", {{"text:style-name", styleKeyOf(Report::Text::Style::Body)}});
    const auto frame = part.open(
        "draw:frame", {{"draw:name", path},
                       {"text:anchor-type", "as-char"},
                       {"svg:width", QStringLiteral("%1cm").arg(figure.centimetres.width())},
                       {"svg:height", QStringLiteral("%1cm").arg(figure.centimetres.height())}});
    part.add("draw:image", {{"xlink:href", path},
                            {"xlink:type", "simple"},
                            {"xlink:show", "embed"},
                            {"xlink:actuate", "onLoad"}});
    part.add("svg:title", {}, figure.title);
}

QByteArray pngOf(Figure figure, const std::function<bool()>& isWanted) {
    constexpr double dpi = 250;
    figure.isWanted = isWanted;
    QBuffer png;
    FigureFile::imageOf(figure, dpi).save(&png, "PNG");
    return png.data();
}

} // namespace

QByteArray odtOf(const Report& report, const std::function<bool()>& isWanted) {
    using enum Report::Text::Style;
    std::vector<std::pair<QString, QByteArray>> files{
        {"mimetype", odtType}, {"meta.xml", odtMeta(report)}, {"styles.xml", odtStyles(report)}};
    OdtPart content("office:document-content");
    if (const auto styles = content.open("office:automatic-styles")) {
        addTableStyles(content, report);
    }
    if (const auto body = content.open("office:body")) {
        const auto flow = content.open("office:text");
        for (std::size_t i = 0; i < report.parts.size(); ++i) {
            const auto* text = std::get_if<Report::Text>(&report.parts[i]);
            if (const auto* figure = std::get_if<Figure>(&report.parts[i])) {
                files.emplace_back(QStringLiteral("Pictures/%1.png").arg(i),
                                   pngOf(*figure, isWanted));
                addOdtFigure(content, *figure, files.back().first);
            } else if (text == nullptr) {
                addOdtTable(content, std::get<Report::Table>(report.parts[i]),
                            QStringLiteral("Table%1").arg(i));
            } else if (text->style == Heading || text->style == Subheading) {
                content.add("text:h",
                            {{"text:style-name", styleKeyOf(text->style)},
                             {"text:outline-level", text->style == Heading ? "1" : "2"}},
                            text->text);
            } else {
                content.add("text:p", {{"text:style-name", styleKeyOf(text->style)}}, text->text);
            }
        }
    }
    files.emplace_back("content.xml", content.finish());
    OdtPart manifest("manifest:manifest");
    for (const auto& [path, bytes] : files) {
        const bool whole = path == u"mimetype";
        manifest.add("manifest:file-entry",
                     {{"manifest:full-path", whole ? "/" : path},
                      {"manifest:media-type", whole                    ? odtType
                                              : path.endsWith(u".png") ? "image/png"
                                                                       : "text/xml"}});
    }
    files.emplace_back("META-INF/manifest.xml", manifest.finish());
    return zipped(files);
}

} // namespace bouncelab
