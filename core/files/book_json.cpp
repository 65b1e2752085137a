#include "core/files/book_json.h"

#include "core/files/graph_json.h"
#include "core/files/table_json.h"

namespace bouncelab {
namespace {

using BookJson = nlohmann::ordered_json;

constexpr auto reportTexts = std::to_array<std::pair<const char*, std::string ReportPlan::*>>({
    {"title", &ReportPlan::title},
    {"names", &ReportPlan::names},
    {"date", &ReportPlan::date},
    {"aim", &ReportPlan::aim},
    {"method", &ReportPlan::method},
    {"conclusion", &ReportPlan::conclusion},
});

/// All its numbers are saved, so that a lab's results do not change when a preset does.
RealBall readBall(JsonObject& object) {
    RealBall ball;
    Body& body = ball.body;
    object.read("preset", body.preset);
    object.read("name", body.name);
    PairNumbers own;
    object.read(bodyNumbers, body);
    object.read(pairNumbers, own);
    object.read(softNumbers, body.softness);
    body.setOwnNumbers(own);
    readChoice(object, "read_at", ballMarkKeys, ball.readAt);
    object.finish();
    return ball;
}

BookJson ballJson(const RealBall& ball) {
    BookJson object{{"preset", ball.body.preset},
                    {"name", ball.body.name},
                    {"read_at", keyAmong(ballMarkKeys, ball.readAt)}};
    const auto put = [&object](const auto& parameters, const auto& owner) {
        for (const auto& parameter : parameters) {
            object[std::string(parameter.key)] = owner.*parameter.member;
        }
    };
    put(bodyNumbers, ball.body);
    put(pairNumbers, ball.body.ownNumbers());
    put(softNumbers, ball.body.softness);
    return object;
}

DataSet readSet(JsonObject& object) {
    DataSet set;
    readFromOne(object, "key", set.key);
    object.read("name", set.name);
    object.read("height_uncertainty", set.instruments.height);
    object.read("time_uncertainty", set.instruments.time);
    object.read("time_is_random", set.instruments.timeIsRandom);
    object.read("mass", set.mass, Presence::Optional);
    if (auto ball = object.object("ball")) {
        set.ball = readBall(*ball);
    }
    object.finish();
    return set;
}

BookJson setJson(const DataSet& set) {
    BookJson object{{"key", fromOne(set.key)},
                    {"name", set.name},
                    {"height_uncertainty", set.instruments.height},
                    {"time_uncertainty", set.instruments.time},
                    {"time_is_random", set.instruments.timeIsRandom}};
    if (set.mass) {
        object["mass"] = *set.mass;
    }
    if (set.ball) {
        object["ball"] = ballJson(*set.ball);
    }
    return object;
}

/// Before a report listed its graphs and tables, they came and went with three of its sections. One
/// of those, on the bounces, is now a part of the charts.
std::vector<Exhibit> exhibitsLackedBy(const std::set<std::string_view>& sections) {
    const std::map<std::string_view, std::vector<const char*>> held{
        {"results", {"table:groups", "table:comparison", "table:trials"}},
        {"charts", {"rebound", "trend", "groups", "speed"}},
        {"bounces", {"table:bounces", "table:mean-bounces", "table:heard", "decay", "bounces"}}};
    std::vector<Exhibit> lacked;
    for (const auto& [section, keys] : held) {
        for (const char* key : sections.contains(section) ? decltype(keys)() : keys) {
            lacked.push_back({key, false});
        }
    }
    return lacked;
}

ReportPlan readReport(JsonObject& object) {
    ReportPlan plan;
    for (const auto& [key, member] : reportTexts) {
        object.read(key, plan.*member);
    }
    auto exhibits = object.objects("exhibits");
    for (JsonObject& entry : exhibits.value_or(std::vector<JsonObject>())) {
        Exhibit& exhibit = plan.exhibits.emplace_back();
        entry.read("key", exhibit.key);
        entry.read("shown", exhibit.shown);
        entry.read("caption", exhibit.caption);
        entry.finish();
    }
    if (auto sections = object.objects("sections")) {
        std::vector keys(sectionKeys.begin(), sectionKeys.end());
        keys.emplace_back("bounces");
        std::set<std::string_view> named;
        plan.sections.clear();
        const auto add = [&plan](Section section) {
            plan.sections.insert(plan.sections.end(),
                                 std::ranges::count(plan.sections, section) == 0 ? 1 : 0, section);
        };
        for (JsonObject& entry : *sections) {
            const std::size_t place = entry.choice("section", keys).value_or(0);
            entry.finish();
            named.insert(keys[place]);
            add(place < sectionKeys.size() ? static_cast<Section>(place) : Section::Charts);
            if (!exhibits && keys[place] == "results") {
                add(Section::Charts);
            }
        }
        plan.exhibits = exhibits ? plan.exhibits : exhibitsLackedBy(named);
    }
    object.finish();
    return plan;
}

} // namespace

LabBook readBook(JsonObject& object) {
    LabBook book;
    if (auto sets = object.objects("sets")) {
        book.sets.clear();
        std::ranges::transform(*sets, std::back_inserter(book.sets), readSet);
    }
    // Table by table, since packed columns can unpack to more than the memory holds.
    BookSize size;
    for (JsonObject& table : objectsOf(object, "tables")) {
        auto origin = table.object("origin");
        BookTable& added = book.tables.emplace_back(readBookTable(table));
        added.origin = origin ? std::optional(readSet(*origin)) : std::nullopt;
        size.add(added);
    }
    if (auto varied = object.object("varied")) {
        varied->read("setting", book.varied.emplace());
        varied->finish();
    }
    readGraphs(object, book);
    if (auto prediction = object.object("prediction")) {
        readChoice(*prediction, "of", Prediction::kindKeys, book.prediction.kind);
        prediction->read("height", book.prediction.height);
        prediction->readCount("bounce", book.prediction.bounce, 1);
        prediction->finish();
    }
    if (auto report = object.object("report")) {
        book.report = readReport(*report);
    }
    object.finish();
    if (const QString problem = problemIn(book); !problem.isEmpty()) {
        throw InputError("book: " + problem);
    }
    return book;
}

BookJson bookJson(const LabBook& book) {
    BookJson object;
    for (const DataSet& set : book.sets) {
        object["sets"].push_back(setJson(set));
    }
    if (book.varied) {
        object["varied"]["setting"] = *book.varied;
    }
    putGraphs(object, book);
    object["prediction"] = {{"of", keyAmong(Prediction::kindKeys, book.prediction.kind)},
                            {"height", book.prediction.height},
                            {"bounce", book.prediction.bounce}};
    for (const auto& [key, member] : reportTexts) {
        object["report"][key] = book.report.*member;
    }
    object["report"]["sections"] = BookJson::array();
    for (const Section section : book.report.sections) {
        object["report"]["sections"].push_back({{"section", keyAmong(sectionKeys, section)}});
    }
    object["report"]["exhibits"] = BookJson::array();
    for (const Exhibit& exhibit : book.report.exhibits) {
        object["report"]["exhibits"].push_back(
            {{"key", exhibit.key}, {"shown", exhibit.shown}, {"caption", exhibit.caption}});
    }
    for (const BookTable& table : book.tables) {
        object["tables"].push_back(bookTableJson(table));
        if (table.origin) {
            object["tables"].back()["origin"] = setJson(*table.origin);
        }
    }
    return object;
}

Bookmark readBookmark(JsonObject& object) {
    Bookmark bookmark;
    object.read("open", bookmark.open);
    readChoice(object, "step", Bookmark::stepKeys, bookmark.step);
    readFromOne(object, "set", bookmark.set);
    readFromOne(object, "table", bookmark.trial.table);
    readFromOne(object, "column", bookmark.trial.anchor.column);
    readFromOne(object, "row", bookmark.trial.anchor.row);
    object.read("chart", bookmark.chart);
    object.finish();
    return bookmark;
}

BookJson bookmarkJson(const Bookmark& bookmark) {
    return {{"open", bookmark.open},
            {"step", keyAmong(Bookmark::stepKeys, bookmark.step)},
            {"set", fromOne(bookmark.set)},
            {"table", fromOne(bookmark.trial.table)},
            {"column", fromOne(bookmark.trial.anchor.column)},
            {"row", fromOne(bookmark.trial.anchor.row)},
            {"chart", bookmark.chart}};
}

} // namespace bouncelab
