#include "core/engine/box_grid.h"
#include "core/engine/event_queue.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <random>
#include <tuple>

namespace bouncelab::test {

/// The engines' grid and queue, against a plain list that is searched from end to end.
class LookaheadTest : public QObject {
    Q_OBJECT

    static void addCrowdSizes() {
        QTest::addColumn<unsigned>("count");
        for (const unsigned count : {1U, 2U, 7U, 100U, 1500U}) {
            QTest::addRow("%u bodies", count) << count;
        }
    }

private slots:
    void gridFindsEachOverlapOnce_data() { addCrowdSizes(); }
    void gridFindsEachOverlapOnce() {
        QFETCH(const unsigned, count);
        std::mt19937 random(count);
        // In whole numbers, which the grid's floats hold exactly, and of every size and shape.
        const auto anyBox = [&] {
            const auto upTo = [&](unsigned most) { return static_cast<double>(random() % most); };
            const unsigned size = random() % 4 == 0 ? 2U << random() % 12 : 8;
            const Vec2 low{upTo(600) - 300, upTo(600) - 300};
            return Box{low, low + Vec2{upTo(size), upTo(size)}};
        };
        BoxGrid grid(count, 4);
        std::vector<Box> boxes(count);
        for (int move = 0; move < 5000; ++move) {
            const auto moved = static_cast<BodyId>(random() % count);
            grid.place(moved, boxes[indexOf(moved)] = anyBox());
            const Box searched = anyBox();
            std::vector<BodyId> expected;
            std::ranges::copy_if(
                idsUpTo<BodyId>(count), std::back_inserter(expected),
                [&](BodyId body) { return boxes[indexOf(body)].overlaps(searched); });
            QVERIFY(std::ranges::is_permutation(grid.findOverlaps(searched), expected));
        }
    }

    void queueGivesLiveEventsInOrder_data() { addCrowdSizes(); }
    void queueGivesLiveEventsInOrder() {
        QFETCH(const unsigned, count);
        std::mt19937 random(count);
        const auto anyBody = [&] { return static_cast<BodyId>(random() % count); };
        const auto orderOf = [](const Event& it) {
            return std::tuple(it.time(), it.kind, it.body, it.other);
        };
        EventQueue queue(count);
        std::vector<Event> live;
        for (int move = 0; move < 10'000; ++move) {
            const auto first = std::ranges::min_element(live, {}, orderOf);
            QCOMPARE(queue.nextTime(), live.empty() ? Box::infinity : first->time());
            if (const auto choice = random() % 8; choice == 0) {
                const BodyId body = anyBody();
                queue.cancelEventsOf(body);
                std::erase_if(live, [&](auto& it) { return it.body == body || it.other == body; });
            } else if (choice < 3 && !live.empty()) {
                QVERIFY(orderOf(queue.takeNext()) == orderOf(*first));
                live.erase(first);
            } else {
                // Few different times, so that many fall together.
                live.push_back({1, static_cast<double>(random() % 20),
                                static_cast<Event::Kind>(random() % 6), anyBody(), anyBody()});
                queue.add(live.back());
            }
        }
    }
};

const Suite<LookaheadTest> lookaheadSuite;

} // namespace bouncelab::test

#include "lookahead_test.moc"
