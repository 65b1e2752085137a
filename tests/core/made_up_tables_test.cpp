#include "core/words/errors.h"
#include "tests/support/made_up_tables.h"
#include "tests/support/suite.h"

namespace bouncelab::test {

class MadeUpTablesTest : public QObject {
    Q_OBJECT

    using Sort = MadeUpTable::Sort;

    /// None if it is refused, asked about, or given only with a warning.
    static std::optional<Analysis> answerTo(const MadeUpTable& table) {
        ImportedData imported;
        try {
            imported = parseData(table.text.toUtf8(), "data.csv",
                                 {.framesPerSecond = table.framesPerSecond});
        } catch (const InputError&) {
            return std::nullopt;
        }
        Analysis analysis = analyse(imported.measurement(), false);
        return analysis.problem || analysis.plausibility.doubt ? std::nullopt
                                                               : std::optional(std::move(analysis));
    }

private slots:
    /// BOUNCELAB_TABLES sets another count, for the figures in docs/tables.md.
    void noAnswerIsWrongAndFewAreWithheld() {
        const int asked = qEnvironmentVariableIntValue("BOUNCELAB_TABLES");
        const auto tables = static_cast<unsigned>(asked > 0 ? asked : 2000);
        std::map<Sort, double> made;
        std::map<Sort, double> answered;
        QStringList wrong;
        int loose = 0;
        for (unsigned seed = 0; seed < tables; ++seed) {
            const MadeUpTable table = TableMaker(seed).table();
            made[table.sort] += 1;
            const std::optional<Analysis> analysis = answerTo(table);
            if (!analysis) {
                continue;
            }
            answered[table.sort] += 1;
            const double error = std::abs(analysis->best.mean - table.e);
            loose += error > 0.02 ? 1 : 0;
            // The interval of a table with several balls spans them all, and so excuses nothing.
            const bool mixed = table.sort == Sort::School || table.sort == Sort::ForeignSchool;
            if (table.sort == Sort::NoBounce ||
                error > std::max(0.02, mixed ? 0 : analysis->best.estimate.halfInterval())) {
                wrong << QString::number(seed);
            }
        }
        for (const auto& [sort, name] : {std::pair(Sort::Track, "tracks"),
                                         {Sort::LabelledList, "labelled lists"},
                                         {Sort::BareList, "bare lists"},
                                         {Sort::School, "school tables"},
                                         {Sort::ForeignSchool, "school tables in unknown words"},
                                         {Sort::NoBounce, "tables with no bounce"}}) {
            qInfo("%.0f of %.0f %s answered", answered[sort], made[sort], name);
        }
        qInfo("%d off by more than 0.02; %lld wrong", loose, wrong.size());
        QVERIFY2(wrong.isEmpty(), qPrintable("seeds " + wrong.join(u' ')));
        QVERIFY(answered[Sort::School] >= 0.97 * made[Sort::School]);
        QVERIFY(answered[Sort::Track] >= 0.95 * made[Sort::Track]);
        QVERIFY(answered[Sort::LabelledList] >= 0.95 * made[Sort::LabelledList]);
    }
};

const Suite<MadeUpTablesTest> madeUpTablesTest;

} // namespace bouncelab::test

#include "made_up_tables_test.moc"
