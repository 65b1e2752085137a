#include "core/files/table_json.h"

#include "core/files/measurement_json.h"
#include "core/scene/limits.h"
#include "core/words/messages.h"

#include <QFileInfo>

namespace bouncelab {
namespace {

using TableJson = nlohmann::ordered_json;
using Labels = std::map<std::size_t, std::string>;

/// Each ends in a line break, so that one empty line differs from none.
template <class Lines>
std::string joinedLines(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) {
        // A spreadsheet's cell may have several lines.
        std::ranges::replace_copy(line, std::back_inserter(text), '\n', ' ');
        text += '\n';
    }
    return text;
}

std::vector<std::string> readLines(JsonObject& object, std::string_view key) {
    std::string text;
    object.read(key, text);
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1) {
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    }
    return lines;
}

template <class Numbers>
std::string spacedFromOne(const Numbers& numbers) {
    std::vector<double> values;
    std::ranges::transform(numbers, std::back_inserter(values),
                           [](std::size_t it) { return static_cast<double>(it + 1); });
    return spaced(values);
}

/// Each must be below `count`.
Places readPlaces(JsonObject& object, std::string_view key, std::size_t count) {
    std::string text;
    object.read(key, text);
    Places places;
    for (const double number : numbersIn(text, object, key)) {
        if (!Range{1, static_cast<double>(count)}.contains(number)) {
            object.refuse(key, JsonObject::tr("must be numbers from 1 to %1").arg(count));
        }
        places.push_back(static_cast<std::size_t>(number) - 1);
    }
    return places;
}

template <class Value>
std::map<std::size_t, Value> byRows(JsonObject& object, const std::vector<Value>& values) {
    const Places rows = readPlaces(object, "rows", limits::dataRows + 1);
    object.finish();
    if (rows.size() != values.size()) {
        object.refuse("rows", JsonObject::tr("must be %1 numbers").arg(values.size()));
    }
    std::map<std::size_t, Value> map;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        map[rows[i]] = values[i];
    }
    return map;
}

TableJson labelsJson(const Labels& labels) {
    return {{"rows", spacedFromOne(labels | std::views::keys)},
            {"words", joinedLines(labels | std::views::values)}};
}

std::size_t readColumnOf(JsonObject& object, const Sheet& sheet) {
    std::size_t column = 0;
    readFromOne(object, "column", column);
    if (column >= sheet.width()) {
        object.refuse("column", JsonObject::tr("must be numbers from 1 to %1").arg(sheet.width()));
    }
    return column;
}

void readLayout(JsonObject& object, ReadTable& table) {
    TableLayout& layout = table.layout;
    readChoice(object, "trials_in", TableLayout::trialsKeys, layout.trials);
    for (JsonObject& entry : objectsOf(object, "parts")) {
        layout.parts.push_back({readColumnOf(entry, table.written.sheet)});
        readChoice(entry, "part", partKeys, layout.parts.back().part);
        entry.finish();
    }
    if (auto runs = object.object("runs")) {
        layout.runNames = readLines(*runs, "names");
        layout.runStarts = byRows(*runs, readPlaces(*runs, "starting", layout.runNames.size()));
    }
    if (layout.parts.size() > 4 * limits::dataColumns ||
        layout.runNames.size() > limits::dataColumns) {
        object.refuse("parts",
                      JsonObject::tr("must hold at most %1 entries").arg(limits::dataColumns));
    }
}

MediaLink readMediaLink(JsonObject& object) {
    std::string path;
    std::string picture;
    std::size_t width = 0;
    std::size_t height = 0;
    MediaLink link;
    object.read("path", path);
    object.read("picture", picture);
    object.readCount("width", width);
    object.readCount("height", height);
    object.read("step", link.step);
    object.read("uses_normal_speed", link.usesNormalSpeed);
    if (auto line = object.object("scale_line")) {
        line->read("from", link.scaleLine.emplace()[0], Presence::Required);
        line->read("to", (*link.scaleLine)[1], Presence::Required);
        line->finish();
    }
    object.finish();
    if (!Range{0, limits::mediaSeconds}.contains(link.step)) {
        object.refuse("step", JsonObject::tr("must be from 0 to %1 s").arg(limits::mediaSeconds));
    }
    return {toQString(path),
            {static_cast<int>(width), static_cast<int>(height)},
            QByteArray::fromBase64(QByteArray::fromStdString(picture)),
            link.step,
            link.scaleLine,
            link.usesNormalSpeed};
}

TrialNotes readTrialNotes(JsonObject& object) {
    TrialNotes notes;
    object.read("name", notes.name);
    readChoice(object, "use", TrialNotes::useKeys, notes.use);
    object.read("reason", notes.reason);
    std::size_t set = 0;
    object.readCount("set", set);
    notes.set = set > 0 ? std::optional(static_cast<SetKey>(set - 1)) : std::nullopt;
    for (auto& [name, entry] : object.namedObjects("settings")) {
        std::optional<double> number;
        std::string words;
        entry.read("number", number, Presence::Optional);
        entry.read("words", words);
        entry.finish();
        notes.settings[name] = number ? SettingValue(*number) : words;
    }
    object.finish();
    return notes;
}

TableJson trialJson(CellPlace anchor, const TrialNotes& notes) {
    TableJson object{{"column", fromOne(anchor.column)}, {"row", fromOne(anchor.row)}};
    if (!notes.name.empty()) {
        object["name"] = notes.name;
    }
    object["use"] = keyAmong(TrialNotes::useKeys, notes.use);
    if (!notes.reason.empty()) {
        object["reason"] = notes.reason;
    }
    if (notes.set) {
        object["set"] = fromOne(*notes.set);
    }
    for (const auto& [name, value] : notes.settings) {
        object["settings"][name] = value.index() == 0 ? TableJson{{"number", std::get<0>(value)}}
                                                      : TableJson{{"words", std::get<1>(value)}};
    }
    return object;
}

/// A doubt starts with the path of its file, whose folders may name the user.
QString withNoFolder(const QString& doubt) {
    const QString path = doubt.section(": ", 0, 0);
    return QFileInfo(path).fileName() + doubt.sliced(path.size());
}

} // namespace

BookTable readBookTable(JsonObject& object) {
    BookTable table;
    readFromOne(object, "key", table.key);
    readFromOne(object, "set", table.set);
    auto data = object.object("data");
    if (!data) {
        object.refuse("data", JsonObject::tr("is missing"));
    }
    table.table = ReadTable::from(readMeasurement(*data));
    table.table.layout = {};
    readLayout(object, table.table);
    Block& block = table.table.written;
    for (const auto& [key, target] :
         {std::pair("title", &block.title), {"sheet", &block.page}, {"doubt", &table.doubt}}) {
        std::string text;
        object.read(key, text);
        *target = toQString(text);
    }
    std::ranges::transform(readLines(object, "notes"), std::back_inserter(block.notes), toQString);
    table.table.sideHeadings = readLines(object, "side_headings");
    for (JsonObject& entry : objectsOf(object, "labels")) {
        Labels& labels = block.words[readColumnOf(entry, block.sheet)].labels;
        labels = byRows(entry, readLines(entry, "words"));
    }
    if (auto media = object.object("media")) {
        table.table.media = readMediaLink(*media);
    }
    if (auto breaks = object.object("breaks")) {
        block.breaks = byRows(*breaks, readLines(*breaks, "words"));
        std::erase_if(block.breaks, [&](auto& it) { return it.first > block.sheet.rows(); });
    }
    for (JsonObject& entry : objectsOf(object, "trials")) {
        CellPlace anchor;
        readFromOne(entry, "column", anchor.column);
        readFromOne(entry, "row", anchor.row);
        table.trials[anchor] = readTrialNotes(entry);
    }
    object.finish();
    return table;
}

TableJson bookTableJson(const BookTable& table) {
    const Block& block = table.table.written;
    const TableLayout& layout = table.table.layout;
    TableJson object{{"key", fromOne(table.key)}, {"set", fromOne(table.set)}};
    std::vector<std::string> notes;
    std::ranges::transform(block.notes, std::back_inserter(notes),
                           [](const QString& it) { return it.simplified().toStdString(); });
    for (const auto& [key, text] : {std::pair("title", block.title.toStdString()),
                                    {"sheet", block.page.toStdString()},
                                    {"doubt", withNoFolder(table.doubt).toStdString()},
                                    {"notes", joinedLines(notes)},
                                    {"side_headings", joinedLines(table.table.sideHeadings)}}) {
        if (!text.empty()) {
            object[key] = text;
        }
    }
    Measurement data = table.table.reading;
    data.sheet = block.sheet;
    data.roles.resize(block.sheet.width());
    object["data"] = measurementJson(data);
    object["trials_in"] = keyAmong(TableLayout::trialsKeys, layout.trials);
    for (const auto& [column, part] : layout.parts) {
        object["parts"].push_back(
            {{"column", fromOne(column)}, {"part", keyAmong(partKeys, part)}});
    }
    if (!layout.runNames.empty()) {
        object["runs"] = {{"names", joinedLines(layout.runNames)},
                          {"rows", spacedFromOne(layout.runStarts | std::views::keys)},
                          {"starting", spacedFromOne(layout.runStarts | std::views::values)}};
    }
    for (std::size_t column = 0; column < block.words.size(); ++column) {
        if (!block.words[column].labels.empty()) {
            object["labels"].push_back(labelsJson(block.words[column].labels));
            object["labels"].back()["column"] = fromOne(column);
        }
    }
    if (const auto& media = table.table.media) {
        object["media"] = {{"path", media->path.toStdString()},
                           {"width", media->size.width()},
                           {"height", media->size.height()},
                           {"step", media->step},
                           {"picture", media->picture.toBase64().toStdString()}};
        if (media->usesNormalSpeed) {
            object["media"]["uses_normal_speed"] = true;
        }
        if (media->scaleLine) {
            const auto [from, to] = *media->scaleLine;
            object["media"]["scale_line"] = {{"from", {from.x, from.y}}, {"to", {to.x, to.y}}};
        }
    }
    if (!block.breaks.empty()) {
        object["breaks"] = labelsJson(block.breaks);
    }
    for (const auto& [anchor, own] : table.trials) {
        object["trials"].push_back(trialJson(anchor, own));
    }
    return object;
}

} // namespace bouncelab
