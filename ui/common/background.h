#pragma once

#include "core/files/errors.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <variant>

namespace bouncelab {

/// Never Qt's global pool: painting borrows that one's threads and waits for them, so a long job
/// there freezes the window.
QThreadPool* workerPool();

/// Does `work` on another thread. Back on this one, and only while `context` lives, it gives the
/// result to `done` or the message of an exception to `failed`.
template <class Work, class Done, class Failed>
void inBackground(QObject* context, const Work& work, const Done& done, const Failed& failed) {
    using Result = std::variant<QString, std::invoke_result_t<Work>>;
    auto* watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done, failed] {
        watcher->deleteLater();
        const Result outcome = watcher->result();
        outcome.index() == 0 ? failed(std::get<0>(outcome)) : done(std::get<1>(outcome));
    });
    watcher->setFuture(QtConcurrent::run(workerPool(), [work] {
        try {
            return Result(std::in_place_index<1>, work());
        } catch (const std::exception& error) {
            return Result(std::in_place_index<0>, QString::fromUtf8(error.what()));
        }
    }));
}

} // namespace bouncelab
