#include "core/tables/vocabulary.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace bouncelab {
namespace {

constexpr auto wordKeys = std::to_array<std::string_view>(
    {"drop",    "bounce", "apex",   "height",   "time",   "flight", "event",
     "rest",    "until",  "frame",  "sideways", "spin",   "speed",  "before",
     "after",   "trial",  "number", "mean",     "total",  "spread", "worked",
     "setting", "thing",  "ball",   "floor",    "remark", "filler", "from"});
static_assert(wordKeys.size() == wordCount);

const nlohmann::ordered_json& entriesOf(std::string_view key) {
    static const nlohmann::ordered_json all = [] {
        QFile file(QStringLiteral(":/words/headings.json"));
        return nlohmann::ordered_json::parse(
            file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
    }();
    return all.at(std::string(key));
}

/// For each language, its words of that meaning.
std::vector<QStringList> listsOf(std::string_view key) {
    std::vector<QStringList> lists;
    for (const nlohmann::ordered_json& words : entriesOf(key)) {
        lists.push_back(QString::fromStdString(words.get<std::string>()).split(", "));
    }
    return lists;
}

QRegularExpression anyOf(const QStringList& words) {
    QStringList forms;
    for (const QString& word : words) {
        QString form;
        for (const QChar letter : word) {
            // A file in another encoding has lost its accents.
            const bool mayBeLost = letter.unicode() > 0xBF && letter.unicode() <= 0xFF;
            form += letter == u'*' ? QStringLiteral(R"([\p{L}\x{FFFD}]*)")
                    : mayBeLost    ? u'[' + QString(letter) + "\uFFFD]"
                                   : QString(letter);
        }
        forms << (form.startsWith(u'=') ? u'^' + form.mid(1) + u'$' : form);
    }
    return patternOf("(?<![\\p{L}\\x{FFFD}])(?:" + forms.join(u'|') + ")(?![\\p{L}\\x{FFFD}])");
}

} // namespace

QRegularExpression patternOf(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption |
                                           QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression& wordsFor(Word meaning) {
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> all;
        for (const std::string_view key : wordKeys) {
            QStringList words;
            std::ranges::for_each(listsOf(key), [&words](const QStringList& it) { words << it; });
            all.push_back(anyOf(words));
        }
        return all;
    }();
    return patterns[static_cast<std::size_t>(meaning)];
}

std::string kindOfBallIn(const QString& words) {
    using Kind = std::pair<std::string, QRegularExpression>;
    static const std::vector<Kind> kinds = [] {
        std::vector<Kind> all;
        for (const auto& [kind, names] : entriesOf("kinds of ball").items()) {
            all.emplace_back(kind, anyOf(QString::fromStdString(names).split(", ")));
        }
        return all;
    }();
    const auto named =
        std::ranges::find_if(kinds, [&](const Kind& it) { return words.contains(it.second); });
    return named != kinds.end() ? named->first : std::string();
}

QString withOrdinalsAsNumbers(QString text) {
    static const std::vector<QRegularExpression> ordinals = [] {
        const std::vector<QStringList> lists = listsOf("ordinals");
        std::vector<QRegularExpression> all;
        for (qsizetype place = 0; place < lists[0].size(); ++place) {
            QStringList words;
            std::ranges::for_each(lists, [&](const QStringList& it) { words << it[place]; });
            all.push_back(anyOf(words));
        }
        return all;
    }();
    for (int number = 0; const QRegularExpression& ordinal : ordinals) {
        text.replace(ordinal, QString::number(++number));
    }
    static const QRegularExpression ending =
        patternOf(R"((?<=\d)(st|nd|rd|th|er|ère|ème|[ºªoae\x{FFFD}])(?!\p{L}))");
    return text.remove(ending);
}

} // namespace bouncelab
